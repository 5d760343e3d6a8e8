language: ja
about: The text mentions a version or a release.

terms:
  version:
    noun: [バージョン, "%バージョン", バージョンアップ, ヴァージョン, 最新版, 安定版, 旧版, ベータ版, リリースノート, 変更履歴]
    except: [コンバージョン]
  release:
    verbal_noun: [リリース]
    with:
      - VerbForm=Vnoun
      - VerbForm=Fin Tense=Past Auxiliary=None
    without: Polite=Elev,Humb Voice=Cau Mood=Des,Pot
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]

match:
  - <version>
  - <release>
  - <numbered> [. <number>]
  - (v.|ver.|ver) <number>
  - ビルド <number> <clause-end>
  - 第 <number> 版

true_positives: |
  どの[[バージョン]]を使っていますか。
false_positives: |
  会議は3時に始まります。
