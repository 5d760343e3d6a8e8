"""The linguist's tools: start a pattern, list its forms, explain a text, and compare versions."""
