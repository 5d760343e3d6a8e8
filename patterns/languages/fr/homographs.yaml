# Model-written. Real verb forms that running text nearly always uses as another word. Those that are often the verb
# too (reste, porte, mise, permis, mort) are not here.
homographs:
  verb: >-
    entre contre puis plus tu lui cela maintenant pendant durant devant ferme
    cours court courts courant avions êtres but buts vins vin
    affaire affaires aides analyses annonces attaques bande bandes base bases branche branches cadre cadres cause causes
    centre centres chaîne chaînes charges chiffre chiffres classes commandes commerce comptes conte contrôles copies
    coupe coupes critique critiques danse dates demandes dépenses distance enquête enquêtes équipe équipes espace
    espaces étoile excuses fête fêtes figures files force forces formes formule gardes groupe groupes guide guides
    influences juges ligne lignes limites liste listes livre livres luttes marches marques masse masses menaces mesure
    mesures mine mines modèle modèles montres nombre norme notes ombre œuvre œuvres offres peine phrase pilote pilotes
    place places planche plante plantes pointe portes poste postes pratiques presse programme programmes recherche
    recherches réforme réformes règle règles règne réserves restes risques signes structure structures table tables
    tâche tâches taille taxe taxes titre titres touches traces type types visites voie voies voile vote votes voyage
    voyages zone zones arme armes échange échanges rencontres passes
    partie parties parti partis part parts sortie sorties entrée entrées arrivée montée durée données armée armées
    pensée pensées rentrée traversée assemblée allée allées marché marchés comité député députés communiqué
    revenus revue revues retraite reprises entreprise entreprises surprises produits défaite défaites crainte craintes
    contraintes plainte plaintes enceinte empreinte point points sens lits vives souris devis
    étudiant habitant enseignant dirigeant commandant assistant restaurant important intéressant
    précédent différent président excellent content parent couvent affluent équivalent influent violent évident
    pouvoirs devoirs portions options missions notions mentions éditions relations inventions intentions exceptions
    adoptions rations exécutions inspections objections injections infections affections
    bois fonds fond envie rayons fous vides calme célèbre célèbres doubles seconde
