language: ja
about: The text mentions X, the network that was Twitter.

terms:
  twitter:
    name: [Twitter, ツイッター]
    noun: [ツイート, リツイート]
  x:
    name: [X, Ｘ, エックス]
    case: exact
  share:
    noun: [投稿, ポスト, シェア, 共有, 検索, ログイン, 話題, 拡散, 発信, 告知]
  x-thing:
    noun: [アカウント, 投稿, ポスト, スレッド, ユーザー, プロフィール, タイムライン, フォロワー, アプリ, トレンド, DM]

match:
  - <twitter>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      <x> (に|で|へ|を|上で) ...2 <share>
      <x> [(の|上の)] <x-thing>

unless:
  model-name:
    lines: [letter]
    preceded_by: [iPhone, OS, モデル, シリーズ]
    because: The X is the end of another name.

true_positives: |
  [[ツイッター]]で話題です。
false_positives: |
  X線検査を受けました。
