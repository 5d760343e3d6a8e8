slots:
  plural:
    men: -们 Number=Plur
  degree:
    very: 很- | 非常- Degree=Abs
    too: 太- | 过- | 过于- Degree=Exc
    more: 更- Degree=Cmp
    most: 最- Degree=Sup

classes:
  noun:
    example: 文件
    words: |
      lemma Number=Sing
      lemma plural if person
    any:
      shapes: "*"
  name:
    example: 北京
    keeps_case: yes
    words: lemma
  adjective:
    example: 正确
    words: |
      degree? lemma
      negation[bu] lemma

# Only words for people take 们.
lexicon:
  noun: |
    人, 用户, 客户, 顾客, 同事, 同学, 朋友, 孩子, 学生, 老师, 员工, 成员, 读者, 作者, 专家, 家长, 乘客, 联系人, 管理员, 开发者: person
