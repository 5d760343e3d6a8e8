# Model-written. Real verb forms that running text nearly always uses as another word.
homographs:
  verb: >-
    entre contre puis plus tu lui cela sous sur maintenant pendant durant devant ferme vers
    cours court courts courant course as avions sommes aura êtres fût sus but buts vins vin vis
    affaire affaires aide aides analyse analyses annonces attaque attaques avance baisse bande bandes base bases
    branche branches cadre cadres cause causes centre centres chaîne chaînes chance charge charges chasse chiffre
    chiffres classe classes commande commandes commerce comptes conte contrôle contrôles copie copies côte coupe
    coupes crises critique critiques danse date dates demandes dépenses distance doute école écoles enquête
    enquêtes équipe équipes espace espaces étoile excuses face faces fête fêtes figures file files force forces
    forme formes formule garde gardes groupe groupes guide guides influence influences juge juges ligne lignes limite
    limites liste listes livre livres lutte luttes manche marches marques masse masses menaces mesure mesures
    mine mines mode modèle modèles montres monde nombre norme note notes ombre œuvre œuvres offres page pages
    peine phrase pièce pièces pilote pilotes place places planche plante plantes pointe portes poste postes
    pratique pratiques presse programme programmes recherche recherches réforme réformes règle règles règne
    réserve réserves restes risque risques route scie signe signes site somme sorte sortes source sources
    structure structures table tables tâche tâches taille taxe taxes titre titres touches trace traces
    types valse vente ville visite visites voie voies voile voix vote votes voyage voyages zone zones
    partie parties parti partis part parts sortie sorties entrée entrées arrivée arrivées montée durée donnée données
    armée armées pensée pensées portée poussée tournée rentrée traversée assemblée allée allées levée jetée
    marché marchés côté comité député députés employés traité traités énoncé communiqué résumé procédé procédés
    vue vues venue tenue étendue revenu revenus revue revues reçus issue battue retraite conduite découvertes
    prise prises mise mises reprise reprises entreprise entreprises surprise surprises remise faits produits
    écrits défaite défaites crainte craintes contrainte contraintes plainte plaintes enceinte teinte empreinte
    mort morts morte point points joint suivi sens lit lits lis vive vives vivant vivants permis devis tiens
    étudiant habitant enseignant dirigeant commandant représentant participant assistant restaurant
    important intéressant suivant précédent différent président résident excellent content parent
    couvent affluent équivalent influent négligent violent évident expédient adhérent
    pouvoirs devoirs souvenir dîner déjeuner conseiller boucher foyer
    portions options missions notions mentions éditions relations inventions intentions exceptions adoptions
    rations attentions dictions exécutions inspections objections injections infections affections
    bois fonds fond tente tentes pose cesse change échange échanges emploi envie rencontres retour rayons
    fous lâche large vague vide vides libre calme propre publique célèbre célèbres complexe double doubles
    manifeste présentes proche seconde sèche adulte fixes continu aile lance lances passes laisses
    arme armes demeures donnes commune communes rêve rêves regrets souris virent marque
