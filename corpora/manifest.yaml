# Real text for `morphrex check`, by reference: nothing listed here is copied into the project.
# Django's catalogues come with the extra `morphrex[corpora]`, so they are optional.
format: 1
corpora:
  django-tr:
    language: tr
    package: django
    path:
      - conf/locale/tr/LC_MESSAGES/*.po
      - contrib/*/locale/tr/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-en:  # untranslated catalogues, so their text is the msgids
    language: en
    package: django
    path:
      - conf/locale/en/LC_MESSAGES/*.po
      - contrib/*/locale/en/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-de:
    language: de
    package: django
    path:
      - conf/locale/de/LC_MESSAGES/*.po
      - contrib/*/locale/de/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-es:
    language: es
    package: django
    path:
      - conf/locale/es/LC_MESSAGES/*.po
      - contrib/*/locale/es/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-fi:
    language: fi
    package: django
    path:
      - conf/locale/fi/LC_MESSAGES/*.po
      - contrib/*/locale/fi/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-ko:
    language: ko
    package: django
    path:
      - conf/locale/ko/LC_MESSAGES/*.po
      - contrib/*/locale/ko/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-ar:
    language: ar
    package: django
    path:
      - conf/locale/ar/LC_MESSAGES/*.po
      - contrib/*/locale/ar/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-hi:
    language: hi
    package: django
    path:
      - conf/locale/hi/LC_MESSAGES/*.po
      - contrib/*/locale/hi/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-ja:
    language: ja
    package: django
    path:
      - conf/locale/ja/LC_MESSAGES/*.po
      - contrib/*/locale/ja/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-ru:
    language: ru
    package: django
    path:
      - conf/locale/ru/LC_MESSAGES/*.po
      - contrib/*/locale/ru/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-zh:  # simplified and traditional
    language: zh
    package: django
    path:
      - conf/locale/zh_Han*/LC_MESSAGES/*.po
      - contrib/*/locale/zh_Han*/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-fr:
    language: fr
    package: django
    path:
      - conf/locale/fr/LC_MESSAGES/*.po
      - contrib/*/locale/fr/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
  django-pt:  # European and Brazilian
    language: pt
    package: django
    path:
      - conf/locale/pt*/LC_MESSAGES/*.po
      - contrib/*/locale/pt*/LC_MESSAGES/*.po
    licence: BSD-3-Clause
    credit: Django Software Foundation, its contributors and translators
    optional: true
    if_absent: install morphrex with its 'corpora' extra, or run 'pip install django'
