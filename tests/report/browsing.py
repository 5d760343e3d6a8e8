"""Devices, texts and measurements that the browser tests share."""

PHONE = {"viewport": {"width": 340, "height": 640}, "is_mobile": True, "has_touch": True}
MARKUP = "</script><!--<img src=x onerror=document.title='hit'>&amp; {{ 7*7 }}"
AWKWARD = f"{MARKUP} \u202e\x00 it was sent {'w' * 300}"

# Of every visible text: the lowest ratio of its brightness to that of the nearest plain background.
LOWEST_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((part) => part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const ground = (element, colour = getComputedStyle(element).backgroundColor) =>
    colour === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : colour;
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return Math.min(...[...document.querySelectorAll("body *")].filter((each) => each.checkVisibility() && hasText(each))
    .map((each) => light(getComputedStyle(each).color) / light(ground(each)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""
OPEN_ALL = "document.querySelectorAll('details').forEach((each) => { each.open = true })"
