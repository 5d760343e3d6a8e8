# Real forms that are nearly always another word. Model-written.
homographs:
  verb: >-
    tietty juttu tuttu kettu ajan alan alat muuta tuo tuon tuot luo lähde lähteistä tuen sanoin pitkin palat
    tulostin lähetin soitin ajastin kytkin säädin laskin vahvistin himmennin käynnistin
  noun: >-
    aina alas asti ilman jälkeen kanssa kautta mukaan osaa puolesta sijaan takia tuli tulen tulee voi voin voit vuoksi
    päästä alla alle yllä kesken
