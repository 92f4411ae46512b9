<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AdventureChecks</name>
    <message>
        <source>There is no hero (@)</source>
        <translation>Il n’y a pas de héros (@)</translation>
    </message>
    <message>
        <source>There is no coin (o) and no exit (E), so there is nothing to win</source>
        <translation>Il n’y a ni pièce (o) ni sortie (E), donc rien à gagner</translation>
    </message>
    <message>
        <source>There is more than one %1; the first is used</source>
        <translation>Il y a plusieurs %1&#xa0;; le premier est utilisé</translation>
    </message>
    <message>
        <source>There is no plate (_), so the gates never open</source>
        <translation>Il n’y a pas de dalle (_), donc les grilles ne s’ouvrent jamais</translation>
    </message>
    <message>
        <source>A monster with no floor below it is left out</source>
        <translation>Un monstre sans sol sous lui est ignoré</translation>
    </message>
    <message>
        <source>A player who starts here dies whatever they press, until no life is left</source>
        <translation>Un joueur qui part d’ici meurt quoi qu’il fasse, jusqu’à sa dernière vie</translation>
    </message>
    <message>
        <source>A player who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>Un joueur qui revient à ce point de passage meurt quoi qu’il fasse, jusqu’à sa dernière vie</translation>
    </message>
    <message>
        <source>A helper who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>Un allié qui revient à ce point de passage meurt quoi qu’il fasse, jusqu’à la dernière vie</translation>
    </message>
    <message>
        <source>This checkpoint has no floor below it, and there are too many such to check whether a player can return to them</source>
        <translation>Ce point de passage n’a pas de sol sous lui, et il y en a trop de ce genre pour vérifier qu’on peut y revenir</translation>
    </message>
    <message>
        <source>Teleporter %1 leads nowhere: place a second one</source>
        <translation>Le téléporteur %1 ne mène nulle part&#xa0;: placez-en un second</translation>
    </message>
    <message>
        <source>Teleporter %1 is there more than twice; a pair is two</source>
        <translation>Il y a plus de deux téléporteurs %1&#xa0;; une paire en compte deux</translation>
    </message>
    <message>
        <source>%1 is never solid, since the level has no %2</source>
        <translation>%1 ne devient jamais solide, car il manque au niveau&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 never opens, since the level has no %2</source>
        <translation>%1 ne s’ouvre jamais, car il manque au niveau&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has nothing to open</source>
        <translation>%1 n’a rien à ouvrir</translation>
    </message>
    <message>
        <source>This lift has no room to move</source>
        <translation>Cet ascenseur n’a pas la place de bouger</translation>
    </message>
    <message>
        <source>This moving platform has no room to move</source>
        <translation>Cette plateforme mobile n’a pas la place de bouger</translation>
    </message>
    <message>
        <source>This cannon has no open side to fire to</source>
        <translation>Ce canon n’a aucun côté libre pour tirer</translation>
    </message>
    <message>
        <source>This flyer has no room to move</source>
        <translation>Ce monstre volant n’a pas la place de bouger</translation>
    </message>
    <message>
        <source>Some of &quot;signs&quot; is ignored: it must be a list with one &quot;x&quot;, &quot;y&quot; and &quot;text&quot; for each sign</source>
        <translation>Une partie de &quot;signs&quot; est ignorée&#xa0;: il faut une liste avec un &quot;x&quot;, un &quot;y&quot; et un &quot;text&quot; par panneau</translation>
    </message>
    <message>
        <source>This sign has no text</source>
        <translation>Ce panneau n’a pas de texte</translation>
    </message>
    <message>
        <source>Only the first %1 characters of this sign are shown</source>
        <translation>Seuls les %1 premiers caractères de ce panneau sont affichés</translation>
    </message>
    <message>
        <source>There is a text for a sign here, but no sign (?)</source>
        <translation>Il y a ici un texte de panneau, mais pas de panneau (?)</translation>
    </message>
</context>
<context>
    <name>AdventureProofs</name>
    <message>
        <source>The exit is out of reach, even for two players</source>
        <translation>La sortie est hors d’atteinte, même à deux</translation>
    </message>
    <message>
        <source>The exit is out of reach for one player</source>
        <translation>La sortie est hors d’atteinte pour un seul joueur</translation>
    </message>
    <message>
        <source>%1; if the level is meant for two, tick &quot;Needs two&quot;</source>
        <translation>%1&#xa0;; si le niveau est prévu pour deux, cochez «&#xa0;À deux&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Even two players cannot reach %n coin(s)</source>
        <translation>
            <numerusform>Même à deux, %n pièce reste hors de portée</numerusform>
            <numerusform>Même à deux, %n pièces restent hors de portée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One player alone cannot reach %n coin(s)</source>
        <translation>
            <numerusform>En solo, %n pièce reste hors de portée</numerusform>
            <numerusform>En solo, %n pièces restent hors de portée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s) to the rest of the level</source>
        <translation>
            <numerusform>On ne revient pas de %n pièce vers le reste du niveau</numerusform>
            <numerusform>On ne revient pas de %n pièces vers le reste du niveau</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>fastest, %n tick(s): %1</source>
        <translation>
            <numerusform>le plus rapide, %n pas&#xa0;: %1</numerusform>
            <numerusform>le plus rapide, %n pas&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>par: %1 s</source>
        <translation>objectif&#xa0;: %1 s</translation>
    </message>
    <message>
        <source>alone as %1: %2</source>
        <translation>seul (%1)&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>difficulty: %1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>difficulté&#xa0;: %1, avec une marge de %n pas</numerusform>
            <numerusform>difficulté&#xa0;: %1, avec une marge de %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tight move at %1: %n tick(s)</source>
        <translation>
            <numerusform>geste serré en %1&#xa0;: %n pas</numerusform>
            <numerusform>geste serré en %1&#xa0;: %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gentlest, %n tick(s): %1</source>
        <translation>
            <numerusform>le plus facile, %n pas&#xa0;: %1</numerusform>
            <numerusform>le plus facile, %n pas&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no traps</source>
        <translation>aucun piège</translation>
    </message>
    <message>
        <source>traps: %1</source>
        <translation>pièges&#xa0;: %1</translation>
    </message>
    <message>
        <source>no way back from %1 to %2</source>
        <translation>pas de retour de %1 vers %2</translation>
    </message>
</context>
<context>
    <name>Blockers</name>
    <message>
        <source>a player in jump boots</source>
        <translation>un joueur en bottes de saut</translation>
    </message>
    <message>
        <source>a player on a partner&apos;s head</source>
        <translation>un joueur sur la tête de son partenaire</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>le chevalier</translation>
    </message>
    <message>
        <source>the fox</source>
        <translation>le renard</translation>
    </message>
    <message>
        <source>the owl</source>
        <translation>le hibou</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>le joueur</translation>
    </message>
    <message>
        <source>A player starts above nothing safe, and falls to their death.</source>
        <translation>Un joueur part sans rien de sûr sous ses pieds et fait une chute mortelle.</translation>
    </message>
    <message>
        <source>There is no way back to the exit from this drop, and it leads to a coin.</source>
        <translation>Cette chute mène à une pièce, mais on ne peut pas en revenir vers la sortie.</translation>
    </message>
    <message>
        <source>Each of these drops leads to a coin, and there is no way back from either.</source>
        <translation>Chacune de ces chutes mène à une pièce, et on ne revient d’aucune.</translation>
    </message>
    <message>
        <source>This fireball leaves no way past.</source>
        <translation>Cette boule de feu ne laisse aucun passage.</translation>
    </message>
    <message>
        <source>These fireballs leave no way past.</source>
        <translation>Ces boules de feu ne laissent aucun passage.</translation>
    </message>
    <message>
        <source>This monster leaves no way past.</source>
        <translation>Ce monstre ne laisse aucun passage.</translation>
    </message>
    <message>
        <source>These monsters leave no way past.</source>
        <translation>Ces monstres ne laissent aucun passage.</translation>
    </message>
    <message>
        <source>These fireballs and monsters leave no way past.</source>
        <translation>Ces boules de feu et ces monstres ne laissent aucun passage.</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Cause probable&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to stand on here, and no jump reaches past it.</source>
        <translation>Il n’y a rien ici où se poser, et aucun saut ne va au-delà.</translation>
    </message>
    <message>
        <source>This gate is open only while someone stands on a plate, which takes a second player.</source>
        <translation>Cette grille ne s’ouvre que si quelqu’un reste sur une dalle, ce qui demande un second joueur.</translation>
    </message>
    <message>
        <source>This gate never opens, since no plate can be reached.</source>
        <translation>Cette grille ne s’ouvre jamais, car aucune dalle n’est accessible.</translation>
    </message>
    <message>
        <source>This lava blocks the way.</source>
        <translation>Cette lave barre le chemin.</translation>
    </message>
    <message>
        <source>This passage is 1 high; the player needs 2.</source>
        <translation>Ce passage fait 1 de haut&#xa0;; il en faut 2 au joueur.</translation>
    </message>
    <message>
        <source>These walls seal the exit in.</source>
        <translation>Ces murs enferment la sortie.</translation>
    </message>
    <message>
        <source>These walls seal the coin in.</source>
        <translation>Ces murs enferment la pièce.</translation>
    </message>
    <message>
        <source>This roof blocks the way up.</source>
        <translation>Ce plafond empêche de monter.</translation>
    </message>
    <message>
        <source>This floor blocks the way down.</source>
        <translation>Ce sol empêche de descendre.</translation>
    </message>
    <message>
        <source>This wall blocks the way, and there is no way round it.</source>
        <translation>Ce mur barre le chemin, et on ne peut pas le contourner.</translation>
    </message>
    <message>
        <source>This ledge is %1 high; %2 can jump %3.</source>
        <translation>Ce rebord fait %1 de haut&#xa0;; %2 saute de %3.</translation>
    </message>
    <message>
        <source>This gap is %1 wide, the very widest that can be jumped here.</source>
        <translation>Ce trou fait %1 de large, la limite de ce qu’on peut sauter ici.</translation>
    </message>
    <message numerus="yes">
        <source>This roof leaves %n row(s) free; a jump over this gap of %1 needs %2.</source>
        <translation>
            <numerusform>Ce plafond laisse %n rangée libre&#xa0;; il en faut %2 pour sauter ce trou de %1.</numerusform>
            <numerusform>Ce plafond laisse %n rangées libres&#xa0;; il en faut %2 pour sauter ce trou de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This gap is %1 wide; the widest that can be jumped here is %2.</source>
        <translation>Ce trou fait %1 de large&#xa0;; ici, on en saute %2 au plus.</translation>
    </message>
    <message>
        <source>This exit hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Cette sortie est à %1 au-dessus du sol&#xa0;; %2 atteint %3.</translation>
    </message>
    <message>
        <source>This coin hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Cette pièce est à %1 au-dessus du sol&#xa0;; %2 atteint %3.</translation>
    </message>
    <message>
        <source>This exit is too far from anything to jump from.</source>
        <translation>Cette sortie est trop loin de tout point d’appui.</translation>
    </message>
    <message>
        <source>This coin is too far from anything to jump from.</source>
        <translation>Cette pièce est trop loin de tout point d’appui.</translation>
    </message>
    <message>
        <source>These walls seal the goal in.</source>
        <translation>Ces murs enferment le but.</translation>
    </message>
    <message>
        <source>This lava leaves nowhere to land, and no jump gets across it.</source>
        <translation>Cette lave ne laisse aucun endroit où se poser, et aucun saut ne la franchit.</translation>
    </message>
    <message>
        <source>This cannon leaves no way past.</source>
        <translation>Ce canon ne laisse aucun passage.</translation>
    </message>
    <message>
        <source>These dangers leave no way past.</source>
        <translation>Ces dangers ne laissent aucun passage.</translation>
    </message>
    <message>
        <source>This never opens, since its key or lever cannot be reached.</source>
        <translation>Ceci ne s’ouvre jamais, car sa clé ou son levier est hors d’atteinte.</translation>
    </message>
    <message>
        <source>These spikes block the way.</source>
        <translation>Ces pointes barrent le chemin.</translation>
    </message>
    <message>
        <source>These walls seal the key in.</source>
        <translation>Ces murs enferment la clé.</translation>
    </message>
    <message>
        <source>These walls seal the lever in.</source>
        <translation>Ces murs enferment le levier.</translation>
    </message>
    <message>
        <source>These spikes leave nowhere to land, and no jump gets across them.</source>
        <translation>Ces pointes ne laissent aucun endroit où se poser, et aucun saut ne les franchit.</translation>
    </message>
    <message>
        <source>This key hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Cette clé est à %1 au-dessus du sol&#xa0;; %2 atteint %3.</translation>
    </message>
    <message>
        <source>This lever hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Ce levier est à %1 au-dessus du sol&#xa0;; %2 atteint %3.</translation>
    </message>
    <message>
        <source>This key is too far from anything to jump from.</source>
        <translation>Cette clé est trop loin de tout point d’appui.</translation>
    </message>
    <message>
        <source>This lever is too far from anything to jump from.</source>
        <translation>Ce levier est trop loin de tout point d’appui.</translation>
    </message>
</context>
<context>
    <name>BlocksChecks</name>
    <message>
        <source>In the option &quot;figures&quot;, figure %1 is %2 x %3, but none may be larger than the well, %4 x %5</source>
        <translation>Dans l’option &quot;figures&quot;, la forme %1 fait %2 × %3, mais aucune ne doit dépasser le puits, %4 × %5</translation>
    </message>
    <message>
        <source>This block is where figure %1 enters the well</source>
        <translation>Ce bloc est là où la forme %1 entre dans le puits</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; may only hold numbers from 0 to %2</source>
        <translation>L’option « %1 » n’accepte que des nombres de 0 à %2</translation>
    </message>
</context>
<context>
    <name>BomberChecks</name>
    <message>
        <source>A Bomber field is at most %1 cells a side</source>
        <translation>Un terrain de Bomber fait au plus %1 cases de côté</translation>
    </message>
    <message>
        <source>There is no hero (@)</source>
        <translation>Il n’y a pas de héros (@)</translation>
    </message>
    <message>
        <source>There is more than one hero (@); the first is used</source>
        <translation>Il y a plusieurs héros (@)&#xa0;; le premier est utilisé</translation>
    </message>
    <message>
        <source>There is more than one door (D); the first is used</source>
        <translation>Il y a plusieurs portes (D)&#xa0;; la première est utilisée</translation>
    </message>
    <message>
        <source>There are more than %1 bots (b)</source>
        <translation>Il y a plus de %1 robots (b)</translation>
    </message>
    <message>
        <source>There is no door (D), and no rival (&amp; or b) to make it a battle</source>
        <translation>Il n’y a ni porte (D) ni rival (&amp; ou b) pour en faire un combat</translation>
    </message>
    <message>
        <source>A battle has at most four starts (@, &amp; and b)</source>
        <translation>Un combat a au plus quatre départs (@, &amp; et b)</translation>
    </message>
    <message>
        <source>Only three other starts (&amp;) are used</source>
        <translation>Seuls trois autres départs (&amp;) sont utilisés</translation>
    </message>
</context>
<context>
    <name>ButtonDisplay</name>
    <message>
        <source>Buttons held</source>
        <translation>Boutons enfoncés</translation>
    </message>
</context>
<context>
    <name>CardFormat</name>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>la mémoire ne suffit pas pour l’image</translation>
    </message>
    <message>
        <source>the picture&apos;s text unpacks to more than the limit of 64 MiB</source>
        <translation>une fois décompressé, le texte de l’image dépasse la limite de 64 Mio</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>l’image est endommagée ou tronquée</translation>
    </message>
    <message>
        <source>this picture has no level in it. Some sites strip it from a card: ask for the picture as a file, or for the code</source>
        <translation>cette image ne contient aucun niveau. Certains sites le retirent des cartes&#xa0;: demandez l’image sous forme de fichier, ou le code</translation>
    </message>
</context>
<context>
    <name>CardTexts</name>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop it in to play</source>
        <translation>Déposez-la pour jouer</translation>
    </message>
</context>
<context>
    <name>CellDecoder</name>
    <message>
        <source>its encoding &quot;%1&quot; is unknown</source>
        <translation>son encodage «&#xa0;%1&#xa0;» est inconnu</translation>
    </message>
    <message>
        <source>it has %1 cells in place of %2</source>
        <translation>il a %1 cases au lieu de %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>le calque «&#xa0;%1&#xa0;» est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>cell %1 is not a tile&apos;s number</source>
        <translation>la case %1 n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>it holds more cells than its size says</source>
        <translation>il contient plus de cases que sa taille ne l’indique</translation>
    </message>
    <message>
        <source>its compression &quot;%1&quot; is unknown</source>
        <translation>sa compression «&#xa0;%1&#xa0;» est inconnue</translation>
    </message>
    <message>
        <source>it unpacks to more cells than its size says</source>
        <translation>une fois décompressé, il a plus de cases que sa taille ne l’indique</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>ses données sont endommagées</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Paint</source>
        <translation>le dessin</translation>
    </message>
</context>
<context>
    <name>CodeFormat</name>
    <message>
        <source>this code is of version %1, which needs a newer Tilecade</source>
        <translation>ce code est de version %1 et demande un Tilecade plus récent</translation>
    </message>
    <message>
        <source>the code is damaged: a character is mistyped, or a part is missing</source>
        <translation>le code est endommagé&#xa0;: un caractère est faux, ou il en manque une partie</translation>
    </message>
    <message>
        <source>the code is cut short</source>
        <translation>le code est tronqué</translation>
    </message>
    <message>
        <source>the code is cut short: at least %1 of its characters are missing</source>
        <translation>le code est tronqué&#xa0;: il lui manque au moins %1 de ses caractères</translation>
    </message>
    <message>
        <source>the code holds no pack of levels</source>
        <translation>le code ne contient aucun pack de niveaux</translation>
    </message>
    <message>
        <source>the pack in the code</source>
        <translation>le pack du code</translation>
    </message>
    <message>
        <source>there are more than 100 codes here</source>
        <translation>il y a ici plus de 100 codes</translation>
    </message>
    <message>
        <source>there is no level code here</source>
        <translation>il n’y a ici aucun code de niveau</translation>
    </message>
    <message>
        <source>the code unpacks to more than the limit of 64 MiB</source>
        <translation>une fois décompressé, le code dépasse la limite de 64 Mio</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; see tilecade --help</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni un fichier&#xa0;; voir tilecade --help</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Il manque un nom de fichier.</translation>
    </message>
    <message>
        <source>%1
Usage: %2</source>
        <translation>%1
Utilisation&#xa0;: %2</translation>
    </message>
    <message>
        <source>Opens the level list, or a pack or replay.</source>
        <translation>Ouvre la liste des niveaux, un pack ou un replay.</translation>
    </message>
    <message>
        <source>Starts playing.</source>
        <translation>Lance le jeu.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Ouvre l’éditeur.</translation>
    </message>
    <message>
        <source>Lists the problems; exit 1 if any is an error.</source>
        <translation>Liste les problèmes&#xa0;; code 1 si l’un d’eux est une erreur.</translation>
    </message>
    <message>
        <source>Runs a script such as &quot;30R 12RU 5-&quot; and prints the state as JSON.</source>
        <translation>Exécute un script tel que &quot;30R 12RU 5-&quot; et affiche l’état en JSON.</translation>
    </message>
    <message>
        <source>Looks for a winning route in each level; exit 1 unless all have one.</source>
        <translation>Cherche un parcours gagnant dans chaque niveau&#xa0;; code 1 s’il en manque un.</translation>
    </message>
    <message>
        <source>Draws a level.</source>
        <translation>Dessine un niveau.</translation>
    </message>
    <message>
        <source>Runs the room server for network play, on loopback unless told otherwise.</source>
        <translation>Lance le serveur de salons du jeu en réseau, par défaut sur la boucle locale.</translation>
    </message>
    <message>
        <source>Tilecade: play, draw and prove grid-game levels.</source>
        <translation>Tilecade&#xa0;: jouez, dessinez et prouvez des niveaux de jeux sur grille.</translation>
    </message>
    <message>
        <source>Levels count from 1, cells from 0. Exit status: 0 fine, 1 a negative answer or a failed
write, 2 unreadable input or wrong usage.</source>
        <translation>Les niveaux se comptent à partir de 1, les cases de 0. Code de sortie&#xa0;: 0 succès, 1 réponse
négative ou échec d’écriture, 2 entrée illisible ou mauvaise utilisation.</translation>
    </message>
    <message>
        <source>Reads any form and writes a pack. - is standard input or output. --map &apos;#=x&apos; replaces a symbol.</source>
        <translation>Lit toute forme et écrit un pack. - désigne l’entrée ou la sortie standard. --map &apos;#=x&apos; remplace un symbole.</translation>
    </message>
    <message>
        <source>Says how hard each level is, or why it cannot be won; exit 1 unless all can be.</source>
        <translation>Dit la difficulté de chaque niveau, ou pourquoi il est impossible&#xa0;; code 1 si l’un d’eux l’est.</translation>
    </message>
    <message>
        <source>Looks for the fewest edits that make each level winnable; exit 1 if one stays broken.</source>
        <translation>Cherche les plus petites retouches qui rendent chaque niveau faisable&#xa0;; code 1 si l’un ne l’est pas.</translation>
    </message>
    <message>
        <source>Prints the pack or one level as a code to share, with a winning run if one is given.</source>
        <translation>Affiche le pack ou un niveau sous forme de code à partager, avec une partie gagnante si elle est fournie.</translation>
    </message>
    <message>
        <source>Writes a web page (.html), a card (.png) or a Tiled map (.tmx, .tmj).</source>
        <translation>Écrit une page web (.html), une carte illustrée (.png) ou une carte Tiled (.tmx, .tmj).</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>winnable in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable (%n pas)&#xa0;: %1</numerusform>
            <numerusform>winnable (%n pas)&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the window opens files only, not standard input</source>
        <translation>la fenêtre n’ouvre que des fichiers, pas l’entrée standard</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>%1 at %2, %3: %4</source>
        <translation>%1 en %2, %3&#xa0;: %4</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>--port must be a number from 0 to 65535, not &quot;%1&quot;</source>
        <translation>--port doit être un nombre de 0 à 65535, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>--listen must be an IPv4 address or a host name, not &quot;%1&quot;</source>
        <translation>--listen doit être une adresse IPv4 ou un nom d’hôte, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>cannot listen on %1: the port is in use or not allowed, or the address is not this computer&apos;s</source>
        <translation>impossible d’écouter sur %1&#xa0;: le port est occupé ou interdit, ou l’adresse n’est pas celle de cet ordinateur</translation>
    </message>
    <message numerus="yes">
        <source>winnable by two players in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable à deux (%n pas)&#xa0;: %1</numerusform>
            <numerusform>winnable à deux (%n pas)&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>searching: %1 of %2 goals, %3 states tried</source>
        <translation>recherche&#xa0;: %1 sur %2 objectifs, états essayés&#xa0;: %3</translation>
    </message>
    <message>
        <source>no repair was found</source>
        <translation>aucune réparation trouvée</translation>
    </message>
    <message>
        <source>--json and -o - cannot share standard output</source>
        <translation>--json et -o - ne peuvent pas partager la sortie standard</translation>
    </message>
    <message>
        <source>--inputs does not win it</source>
        <translation>--inputs ne le gagne pas</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrême</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Level List</source>
        <translation>&amp;Liste des niveaux</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout &amp;désélectionner</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;emplissage</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>le redimensionnement</translation>
    </message>
    <message>
        <source>&amp;Crop to Content</source>
        <translation>Rogner au &amp;contenu</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>le rognage</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>Insérer une ligne au-dessus</translation>
    </message>
    <message>
        <source>Insert Row Below</source>
        <translation>Insérer une ligne en dessous</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Insert Column Left</source>
        <translation>Insérer une colonne à gauche</translation>
    </message>
    <message>
        <source>Insert Column Right</source>
        <translation>Insérer une colonne à droite</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Supprimer la colonne</translation>
    </message>
    <message>
        <source>&amp;Generate a Field</source>
        <translation>&amp;Générer un terrain</translation>
    </message>
    <message>
        <source>Generate Field</source>
        <translation>la génération du terrain</translation>
    </message>
    <message>
        <source>Generate for &amp;Every Game</source>
        <translation>Générer à chaque &amp;partie</translation>
    </message>
    <message>
        <source>Generate for every game</source>
        <translation>la génération à chaque partie</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>Ajuster à la &amp;fenêtre</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Quadrillage</translation>
    </message>
    <message>
        <source>&amp;Jump Arc</source>
        <translation>Courbe du &amp;saut</translation>
    </message>
    <message>
        <source>&amp;Winning Route</source>
        <translation>&amp;Parcours gagnant</translation>
    </message>
    <message>
        <source>Reachable &amp;Area</source>
        <translation>&amp;Zone accessible</translation>
    </message>
    <message>
        <source>Last &amp;Test-play</source>
        <translation>Dernier &amp;essai</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Test-play</source>
        <translation>&amp;Essayer</translation>
    </message>
    <message>
        <source>Test-play  F5</source>
        <translation>Essayer  F5</translation>
    </message>
    <message>
        <source>Test-play from &amp;Cursor</source>
        <translation>Essayer depuis le &amp;curseur</translation>
    </message>
    <message>
        <source>Test-play with Tw&amp;o</source>
        <translation>Essayer à &amp;deux</translation>
    </message>
    <message>
        <source>&amp;Host over the Network…</source>
        <translation>&amp;Héberger en réseau…</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>&amp;Solution</translation>
    </message>
    <message>
        <source>&amp;Map Symbols…</source>
        <translation>Associer les s&amp;ymboles…</translation>
    </message>
    <message>
        <source>&amp;Blockers and Traps</source>
        <translation>O&amp;bstacles et pièges</translation>
    </message>
    <message>
        <source>Go to Fi&amp;ndings</source>
        <translation>Aller à l’a&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Route</source>
        <translation>&amp;Lire ou suspendre le parcours</translation>
    </message>
    <message>
        <source>One Tick &amp;Back</source>
        <translation>Un pas en a&amp;rrière</translation>
    </message>
    <message>
        <source>One Tick O&amp;n</source>
        <translation>Un pas en a&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Paths and Links</source>
        <translation>&amp;Trajets et liens</translation>
    </message>
    <message>
        <source>&amp;Pack Title and Author…</source>
        <translation>Titre et auteur du pac&amp;k…</translation>
    </message>
    <message>
        <source>Change Title and Author</source>
        <translation>Modifier le titre et l’auteur</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Parta&amp;ger…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nouveau pack…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation>Remplir la sélection</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>Sélectionner les mêmes</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Camera Frame</source>
        <translation>Cadre de la caméra</translation>
    </message>
    <message>
        <source>With the mouse
The left button paints and the right one erases. C picks a symbol.
Space or the middle button pans, and Ctrl+wheel zooms.

With the keyboard
The number keys choose a symbol, and the arrows move the cursor.
Enter paints and Backspace erases; hold either to drag with the arrows.
Shift+arrows select, and Ctrl+arrows move the selection.
Tab goes to the panels, and Esc back to the canvas.

The menus show every other key.</source>
        <translation>À la souris
Le bouton gauche peint et le droit efface. C prélève un symbole.
Espace ou le bouton du milieu déplace la vue, et Ctrl+molette zoome.

Au clavier
Les chiffres choisissent un symbole, et les flèches déplacent le curseur.
Entrée peint et Retour arrière efface ; maintenez-les pour tracer avec les flèches.
Maj+flèches sélectionne, et Ctrl+flèches déplace la sélection.
Tab passe aux panneaux, et Échap revient au dessin.

Les menus indiquent toutes les autres touches.</translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 n’est pas un dossier</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>le disque est en lecture seule</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>le dossier %1 est en lecture seule</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>it belongs to another user, and in the sticky folder %1 only a file&apos;s owner may replace it</source>
        <translation>il appartient à un autre utilisateur, et dans le dossier %1, qui a le sticky bit, seul le propriétaire d’un fichier peut le remplacer</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Looking closer…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>Looking for repairs…</source>
        <translation>Recherche de réparations…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Why it cannot be won</source>
        <translation>Pourquoi il est impossible</translation>
    </message>
    <message>
        <source>Where the search got stuck</source>
        <translation>Où la recherche bloque</translation>
    </message>
    <message>
        <source>What would fix it</source>
        <translation>Ce qui le réparerait</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s)</source>
        <translation>
            <numerusform>Modifie %n case</numerusform>
            <numerusform>Modifie %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players can win it as it is.</source>
        <translation>Deux joueurs peuvent le gagner tel quel.</translation>
    </message>
    <message>
        <source>Offer to Two</source>
        <translation>la réservation à deux</translation>
    </message>
    <message>
        <source>No small change was found that makes it winnable.</source>
        <translation>Aucune petite retouche trouvée ne le rend faisable.</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Relâcher</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Press the action button</source>
        <translation>Appuyer sur le bouton d’action</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Press Down</source>
        <translation>Appuyer sur Bas</translation>
    </message>
    <message>
        <source>Stop running</source>
        <translation>S’arrêter</translation>
    </message>
    <message>
        <source>Let go of Jump</source>
        <translation>Relâcher le saut</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Looking for an easier way…</source>
        <translation>Recherche d’un moyen plus facile…</translation>
    </message>
    <message>
        <source>No small change was found that makes this move easier.</source>
        <translation>Aucune petite retouche trouvée ne facilite ce geste.</translation>
    </message>
    <message>
        <source>How hard it is</source>
        <translation>Sa difficulté</translation>
    </message>
    <message>
        <source>No move needs timing: each may come at any moment within a second.</source>
        <translation>Aucun geste ne demande de précision&#xa0;: chacun laisse une seconde entière.</translation>
    </message>
    <message>
        <source>Where a player gets stuck</source>
        <translation>Où un joueur reste coincé</translation>
    </message>
    <message>
        <source>A player who gets here can no longer win.</source>
        <translation>Un joueur qui arrive ici ne peut plus gagner.</translation>
    </message>
    <message numerus="yes">
        <source>From here there is no way back to %n coin(s).</source>
        <translation>
            <numerusform>D’ici, on ne peut plus revenir à %n pièce.</numerusform>
            <numerusform>D’ici, on ne peut plus revenir à %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point of no return</source>
        <translation>Point de non-retour</translation>
    </message>
    <message>
        <source>Gentlest route</source>
        <translation>Parcours facile</translation>
    </message>
    <message>
        <source>Fastest route</source>
        <translation>Parcours rapide</translation>
    </message>
    <message>
        <source>Your own win</source>
        <translation>Votre victoire</translation>
    </message>
    <message>
        <source>A way to win</source>
        <translation>Une façon de gagner</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Comment il se joue</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n numbered step(s)</source>
        <translation>
            <numerusform>%1, en %n étape numérotée</numerusform>
            <numerusform>%1, en %n étapes numérotées</numerusform>
        </translation>
    </message>
    <message>
        <source>Suggested par: %1 s</source>
        <translation>Objectif conseillé&#xa0;: %1 s</translation>
    </message>
    <message>
        <source>That is the level&apos;s par.</source>
        <translation>C’est l’objectif du niveau.</translation>
    </message>
    <message>
        <source>The level has none yet.</source>
        <translation>Le niveau n’en a pas encore.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Adopter</translation>
    </message>
    <message>
        <source>Set Par</source>
        <translation>le choix de l’objectif</translation>
    </message>
    <message>
        <source>Can win: %1</source>
        <translation>Peut gagner&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot win: %1</source>
        <translation>Ne peut pas gagner&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not proven: %1</source>
        <translation>Non prouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Seul</translation>
    </message>
    <message>
        <source>One player can win</source>
        <translation>Un joueur seul peut gagner</translation>
    </message>
    <message>
        <source>No win by one player was found</source>
        <translation>Aucune victoire en solo trouvée</translation>
    </message>
    <message>
        <source>One player cannot win</source>
        <translation>Un joueur seul ne peut pas gagner</translation>
    </message>
    <message>
        <source>%1, further left</source>
        <translation>%1, plus à gauche</translation>
    </message>
    <message>
        <source>%1, further right</source>
        <translation>%1, plus à droite</translation>
    </message>
    <message>
        <source>%1, higher up</source>
        <translation>%1, plus haut</translation>
    </message>
    <message>
        <source>%1, lower down</source>
        <translation>%1, plus bas</translation>
    </message>
    <message>
        <source>Make it a level for two</source>
        <translation>En faire un niveau pour deux</translation>
    </message>
    <message numerus="yes">
        <source>You have %n tick(s) to get it right, %1 into the run</source>
        <translation>
            <numerusform>Vous avez %n pas pour le réussir, à %1</numerusform>
            <numerusform>Vous avez %n pas pour le réussir, à %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tick(s) to get it right</source>
        <translation>
            <numerusform>%1 : %n pas pour le réussir</numerusform>
            <numerusform>%1 : %n pas pour le réussir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n tick(s) to get it right</source>
        <translation>
            <numerusform>Laisse %n pas pour le réussir</numerusform>
            <numerusform>Laisse %n pas pour le réussir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest move leaves %1 ms to get it right, which is %n tick(s).</source>
        <translation>
            <numerusform>Le geste le plus dur laisse %1 ms pour le réussir, soit %n pas.</numerusform>
            <numerusform>Le geste le plus dur laisse %1 ms pour le réussir, soit %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nowhere: there is always a way on.</source>
        <translation>Nulle part : on peut toujours continuer.</translation>
    </message>
    <message>
        <source>No trap turned up, but there could still be one.</source>
        <translation>Aucun piège trouvé, mais il peut en rester un.</translation>
    </message>
    <message>
        <source>A trap in column %1, row %2</source>
        <translation>Un piège en colonne %1, ligne %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, changing buttons %n time(s)</source>
        <translation>
            <numerusform>%1, en changeant %n fois de touche</numerusform>
            <numerusform>%1, en changeant %n fois de touche</numerusform>
        </translation>
    </message>
    <message>
        <source>Its par is %1 s now.</source>
        <translation>Son objectif est de %1 s.</translation>
    </message>
</context>
<context>
    <name>FormatDialog</name>
    <message>
        <source>Use the Maker&apos;s Pieces</source>
        <translation>Utiliser les éléments de construction</translation>
    </message>
    <message>
        <source>This piece needs level format %1. These symbols of your level play as empty now, and would come alive in it:</source>
        <translation>Cet élément demande le format de niveau %1. Ces symboles de votre niveau comptent pour du vide, et y prendraient vie&#xa0;:</translation>
    </message>
    <message>
        <source>Bring Them to &amp;Life</source>
        <translation>Leur donner &amp;vie</translation>
    </message>
    <message>
        <source>&amp;Erase Them</source>
        <translation>Les &amp;effacer</translation>
    </message>
    <message>
        <source>Symbols that would come alive</source>
        <translation>Symboles qui prendraient vie</translation>
    </message>
    <message numerus="yes">
        <source>%1 becomes %2: %n cell(s), the first at %3, %4</source>
        <translation>
            <numerusform>%1 devient %2&#xa0;: %n case, en %3, %4</numerusform>
            <numerusform>%1 devient %2&#xa0;: %n cases, la première en %3, %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gamepads</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie en cours avec une manette</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n restante</numerusform>
            <numerusform>%n restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>Where the first player starts.</source>
        <translation>Le départ du premier joueur.</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Allié</translation>
    </message>
    <message>
        <source>Where the second player starts. Beside the hero if there is none.</source>
        <translation>Le départ du second joueur. À défaut, à côté du héros.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>Can be jumped through from below.</source>
        <translation>Se traverse en sautant par-dessous.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Turns at walls and edges. Kills from the side, and dies when stomped.</source>
        <translation>Fait demi-tour aux murs et aux bords. Tue de côté, et meurt si on lui saute dessus.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Dalle</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Solid unless a plate is pressed.</source>
        <translation>Fermée sauf si une dalle est enfoncée.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Opens on the last coin. One player who reaches it wins for both.</source>
        <translation>S’ouvre à la dernière pièce. Un joueur qui l’atteint gagne pour les deux.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de passage</translation>
    </message>
    <message>
        <source>A player who dies returns to the last one touched.</source>
        <translation>Un joueur qui meurt revient au dernier touché.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vie en plus</translation>
    </message>
    <message>
        <source>One more life for the team.</source>
        <translation>Une vie de plus pour l’équipe.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Speed boots</source>
        <translation>Bottes de vitesse</translation>
    </message>
    <message>
        <source>Run half as fast again for ten seconds.</source>
        <translation>Courez une fois et demie plus vite pendant dix secondes.</translation>
    </message>
    <message>
        <source>Jump boots</source>
        <translation>Bottes de saut</translation>
    </message>
    <message>
        <source>Jump five cells high for ten seconds.</source>
        <translation>Sautez à cinq cases de haut pendant dix secondes.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Needs two</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Run: ← →    Jump: ↑ or Space    Crouch: ↓</source>
        <translation>Courir&#xa0;: ← →    Sauter&#xa0;: ↑ ou Espace    Se baisser&#xa0;: ↓</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Tall and sure-footed</source>
        <translation>Grand, au pied sûr</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Small and fast, but slow to stop</source>
        <translation>Petit et rapide, mais freine mal</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Slow, jumps highest and glides</source>
        <translation>Lent, saute le plus haut et plane</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Shift: ↑ ↓    Turn: ←
Faster: →    Drop: Space</source>
        <translation>Décaler&#xa0;: ↑ ↓    Tourner&#xa0;: ←
Vite&#xa0;: →    Lâcher&#xa0;: Espace</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>A cell that is filled from the start.</source>
        <translation>Une case remplie dès le départ.</translation>
    </message>
    <message>
        <source>Step, ms</source>
        <translation>Pas, ms</translation>
    </message>
    <message>
        <source>Goal, lines</source>
        <translation>But, lignes</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombes</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Stops walkers and blasts.</source>
        <translation>Arrête les marcheurs et les explosions.</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>A blast destroys it, and stops there.</source>
        <translation>Une explosion la détruit et s’y arrête.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Lies under earth, and opens when no dragon or bot is left. A field without one is a battle.</source>
        <translation>Cachée sous la terre, elle s’ouvre quand il ne reste ni dragon ni robot. Un terrain sans porte est un combat.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Wanders about and eats players.</source>
        <translation>Erre et dévore les joueurs.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Digs, collects bonuses and bombs players.</source>
        <translation>Creuse, ramasse les bonus et bombarde les joueurs.</translation>
    </message>
    <message>
        <source>Other start</source>
        <translation>Autre départ</translation>
    </message>
    <message>
        <source>Where another player starts. In a battle, a bot may take it.</source>
        <translation>Le départ d’un autre joueur. En combat, un robot peut le prendre.</translation>
    </message>
    <message>
        <source>Bomb bonus</source>
        <translation>Bonus de bombe</translation>
    </message>
    <message>
        <source>Lies under earth. One more bomb at a time.</source>
        <translation>Caché sous la terre. Une bombe de plus à la fois.</translation>
    </message>
    <message>
        <source>Power bonus</source>
        <translation>Bonus de puissance</translation>
    </message>
    <message>
        <source>Lies under earth. Blasts reach one cell further.</source>
        <translation>Caché sous la terre. Les explosions portent une case plus loin.</translation>
    </message>
    <message>
        <source>Life bonus</source>
        <translation>Bonus de vie</translation>
    </message>
    <message>
        <source>Lies under earth. One more life.</source>
        <translation>Caché sous la terre. Une vie de plus.</translation>
    </message>
    <message>
        <source>Bot step, ms</source>
        <translation>Pas robot, ms</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Bomb bonuses</source>
        <translation>Bonus bombe</translation>
    </message>
    <message>
        <source>Power bonuses</source>
        <translation>Bonus puiss.</translation>
    </message>
    <message>
        <source>Life bonuses</source>
        <translation>Bonus vie</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Walk: arrows or W A S D    Bomb: Space</source>
        <translation>Marcher&#xa0;: flèches ou W A S D    Bombe&#xa0;: Espace</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Caverne</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Citadelle</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Par, seconds</source>
        <translation>Objectif, s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Solid. The player stands on it, slides down it and kicks off it.</source>
        <translation>Solide. Le joueur s’y tient, y glisse et y prend appui.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lave</translation>
    </message>
    <message>
        <source>Deadly to touch.</source>
        <translation>Mortelle au toucher.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Taking the last one wins the level.</source>
        <translation>Prendre la dernière fait gagner le niveau.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Where the run starts. Needs a free cell above it.</source>
        <translation>Le départ de la partie. Il faut une case libre au-dessus.</translation>
    </message>
    <message>
        <source>Horizontal fireball</source>
        <translation>Boule de feu ↔</translation>
    </message>
    <message>
        <source>Flies left and right between obstacles.</source>
        <translation>Va et vient de gauche à droite entre les obstacles.</translation>
    </message>
    <message>
        <source>Vertical fireball</source>
        <translation>Boule de feu ↕</translation>
    </message>
    <message>
        <source>Flies down and up between obstacles.</source>
        <translation>Descend et monte entre les obstacles.</translation>
    </message>
    <message>
        <source>Fire rain</source>
        <translation>Pluie de feu</translation>
    </message>
    <message>
        <source>Falls, and starts again from its cell.</source>
        <translation>Tombe, puis repart de sa case.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Courir&#xa0;: ← → ou A D    Sauter&#xa0;: ↑, W ou Espace</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Deadly to run into.</source>
        <translation>Le heurter est mortel.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Drag from the head to the tail to draw it.</source>
        <translation>Faites glisser de la tête à la queue pour le dessiner.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>One point, and you grow by one.</source>
        <translation>Un point, et vous grandissez d’une case.</translation>
    </message>
    <message>
        <source>Inverse apple</source>
        <translation>Pomme tournante</translation>
    </message>
    <message>
        <source>The same, but it turns you left or right.</source>
        <translation>Pareil, mais elle vous fait tourner à gauche ou à droite.</translation>
    </message>
    <message>
        <source>Bug apple</source>
        <translation>Pomme véreuse</translation>
    </message>
    <message>
        <source>The same, but your head jumps somewhere else.</source>
        <translation>Pareil, mais votre tête saute ailleurs.</translation>
    </message>
    <message>
        <source>Rainbow apple</source>
        <translation>Pomme arc-en-ciel</translation>
    </message>
    <message>
        <source>Costs a point and a length. For four seconds you fade, and pass through walls and yourself.</source>
        <translation>Coûte un point et une case. Pendant quatre secondes, vous pâlissez et traversez les murs et vous-même.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Du dessin</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordures</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Pommes spéciales</translation>
    </message>
    <message>
        <source>Steer: arrows or a swipe
Pause: Space</source>
        <translation>Diriger&#xa0;: flèches ou balayage
Pause&#xa0;: Espace</translation>
    </message>
    <message>
        <source>Off the Mark</source>
        <translation>Bon départ</translation>
    </message>
    <message>
        <source>Win a level of the platformer.</source>
        <translation>Gagnez un niveau du jeu de plateforme.</translation>
    </message>
    <message>
        <source>Deep Pockets</source>
        <translation>Les poches pleines</translation>
    </message>
    <message>
        <source>Collect 500 coins.</source>
        <translation>Ramassez 500 pièces.</translation>
    </message>
    <message>
        <source>Over the Hills</source>
        <translation>Par monts et par vaux</translation>
    </message>
    <message>
        <source>Win every level of Sunny Meadow.</source>
        <translation>Gagnez tous les niveaux de la Prairie ensoleillée.</translation>
    </message>
    <message>
        <source>Out of the Fire</source>
        <translation>Sorti des flammes</translation>
    </message>
    <message>
        <source>Win every level of Ember Caverns.</source>
        <translation>Gagnez tous les niveaux des Cavernes de braise.</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>Le toit du monde</translation>
    </message>
    <message>
        <source>Win every level of Sky Citadel.</source>
        <translation>Gagnez tous les niveaux de la Citadelle céleste.</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>La ruée vers l’or</translation>
    </message>
    <message>
        <source>Win gold on 12 levels of the campaign.</source>
        <translation>Décrochez l’or dans 12 niveaux de la campagne.</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Une pomme par jour</translation>
    </message>
    <message>
        <source>Eat 365 apples.</source>
        <translation>Mangez 365 pommes.</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Salade de fruits</translation>
    </message>
    <message>
        <source>Eat all four kinds of apple in one round.</source>
        <translation>Mangez les quatre sortes de pommes en une manche.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Tout en longueur</translation>
    </message>
    <message>
        <source>Score 40 in one round.</source>
        <translation>Marquez 40 points en une manche.</translation>
    </message>
    <message>
        <source>Snake Charmer</source>
        <translation>Charmeur de serpents</translation>
    </message>
    <message>
        <source>Win every Snake level that has a goal.</source>
        <translation>Gagnez tous les niveaux de Serpent qui ont un but.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Coup de balai</translation>
    </message>
    <message>
        <source>Clear 100 lines.</source>
        <translation>Effacez 100 lignes.</translation>
    </message>
    <message>
        <source>Four at a Blow</source>
        <translation>Quatre d’un coup</translation>
    </message>
    <message>
        <source>Clear four lines with one figure.</source>
        <translation>Effacez quatre lignes avec une seule forme.</translation>
    </message>
    <message>
        <source>Steady Hands</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Clear 25 lines in one round.</source>
        <translation>Effacez 25 lignes en une manche.</translation>
    </message>
    <message>
        <source>Perfect Fit</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Win every Blocks level that has a goal.</source>
        <translation>Gagnez tous les niveaux de Blocs qui ont un but.</translation>
    </message>
    <message>
        <source>Dragon Slayer</source>
        <translation>Tueur de dragons</translation>
    </message>
    <message>
        <source>Blow up 50 dragons.</source>
        <translation>Faites sauter 50 dragons.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Réaction en chaîne</translation>
    </message>
    <message>
        <source>Set off three of your bombs at once.</source>
        <translation>Faites exploser trois de vos bombes d’un coup.</translation>
    </message>
    <message>
        <source>Last One Standing</source>
        <translation>Dernier debout</translation>
    </message>
    <message>
        <source>Win a battle.</source>
        <translation>Gagnez un combat.</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>La dernière porte</translation>
    </message>
    <message>
        <source>Win every level of the Bomber campaign.</source>
        <translation>Gagnez tous les niveaux de la campagne Bomber.</translation>
    </message>
    <message>
        <source>Heavy Feet</source>
        <translation>Le pied lourd</translation>
    </message>
    <message>
        <source>Stomp 30 monsters.</source>
        <translation>Écrasez 30 monstres.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Mieux à deux</translation>
    </message>
    <message>
        <source>Win a level with two players.</source>
        <translation>Gagnez un niveau à deux.</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Aller et retour</translation>
    </message>
    <message>
        <source>Win every level of Adventure.</source>
        <translation>Gagnez tous les niveaux d’Aventure.</translation>
    </message>
    <message>
        <source>Winning Habit</source>
        <translation>Habitué à gagner</translation>
    </message>
    <message>
        <source>Win 50 times.</source>
        <translation>Gagnez 50 fois.</translation>
    </message>
    <message>
        <source>Never Give Up</source>
        <translation>Ne jamais renoncer</translation>
    </message>
    <message>
        <source>Lose 100 times, and keep playing.</source>
        <translation>Perdez 100 fois, et continuez à jouer.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Win a built-in level in three different games.</source>
        <translation>Gagnez un niveau intégré dans trois jeux différents.</translation>
    </message>
    <message>
        <source>Sunny Meadow</source>
        <translation>Prairie ensoleillée</translation>
    </message>
    <message>
        <source>Ember Caverns</source>
        <translation>Cavernes de braise</translation>
    </message>
    <message>
        <source>Sky Citadel</source>
        <translation>Citadelle céleste</translation>
    </message>
    <message>
        <source>Bomber Battles</source>
        <translation>Combats</translation>
    </message>
    <message>
        <source>For generating a field:</source>
        <translation>Pour générer un terrain&#xa0;:</translation>
    </message>
    <message>
        <source>left</source>
        <translation>en reste</translation>
    </message>
    <message>
        <source>Frost Peaks</source>
        <translation>Les Pics givrés</translation>
    </message>
    <message>
        <source>The Clockworks</source>
        <translation>L’Horlogerie</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Clockworks</source>
        <translation>Horlogerie</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Dangers</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interrupteurs</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Moving ground</source>
        <translation>Sols mobiles</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Clés et serrures</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>Téléporteurs</translation>
    </message>
    <message>
        <source>The team keeps it, and it opens every lock of its shape.</source>
        <translation>L’équipe la garde, et elle ouvre toutes les serrures de sa forme.</translation>
    </message>
    <message>
        <source>Solid until it is touched with its key.</source>
        <translation>Solide tant qu’on ne la touche pas avec sa clé.</translation>
    </message>
    <message>
        <source>Leads to the other one with its number. Place exactly two.</source>
        <translation>Mène à l’autre du même numéro. Placez-en exactement deux.</translation>
    </message>
    <message>
        <source>Opens every gate of its kind while a player stands on it.</source>
        <translation>Ouvre toutes les grilles de son type tant qu’un joueur est dessus.</translation>
    </message>
    <message>
        <source>Takes one hit from anything but lava.</source>
        <translation>Encaisse un coup de n’importe quoi, sauf la lave.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pointes</translation>
    </message>
    <message>
        <source>Stick to the wall that they touch. A shield takes the hit.</source>
        <translation>Se fixent au mur qu’elles touchent. Un bouclier encaisse le coup.</translation>
    </message>
    <message>
        <source>Spiked walker</source>
        <translation>Marcheur à pointes</translation>
    </message>
    <message>
        <source>A monster that cannot be stomped.</source>
        <translation>Un monstre qu’on ne peut pas écraser.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Monstre volant</translation>
    </message>
    <message>
        <source>Patrols its row between walls. Stomp it for a bounce.</source>
        <translation>Parcourt sa ligne entre deux murs. Écrasez-le pour rebondir.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>A solid block that fires along its row every 2.5 seconds.</source>
        <translation>Un bloc solide qui tire le long de sa ligne toutes les 2,5 secondes.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Throws a player 7 cells up, or 9 with jump held.</source>
        <translation>Projette un joueur à 7 cases de haut, ou 9 avec le saut maintenu.</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Bloc friable</translation>
    </message>
    <message>
        <source>Falls half a second after a player steps on it, and returns after three.</source>
        <translation>Tombe une demi-seconde après le passage d’un joueur, et revient après trois.</translation>
    </message>
    <message>
        <source>Left conveyor</source>
        <translation>Tapis vers la gauche</translation>
    </message>
    <message>
        <source>Carries players and monsters to the left.</source>
        <translation>Emporte joueurs et monstres vers la gauche.</translation>
    </message>
    <message>
        <source>Right conveyor</source>
        <translation>Tapis vers la droite</translation>
    </message>
    <message>
        <source>Carries players and monsters to the right.</source>
        <translation>Emporte joueurs et monstres vers la droite.</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plateforme mobile</translation>
    </message>
    <message>
        <source>Sets off to the right and turns at walls. A run of them moves as one.</source>
        <translation>Part vers la droite et fait demi-tour aux murs. Une rangée bouge d’un bloc.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Sets off upwards and turns at walls. A run of them moves as one.</source>
        <translation>Part vers le haut et fait demi-tour aux murs. Une rangée bouge d’un bloc.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Shows its text to a player who is near. Click it to type.</source>
        <translation>Montre son texte au joueur qui s’approche. Cliquez dessus pour écrire.</translation>
    </message>
    <message>
        <source>Round plate</source>
        <translation>Dalle ronde</translation>
    </message>
    <message>
        <source>Opens every round gate while a player stands on it.</source>
        <translation>Ouvre toutes les grilles rondes tant qu’un joueur est dessus.</translation>
    </message>
    <message>
        <source>Round gate</source>
        <translation>Grille ronde</translation>
    </message>
    <message>
        <source>Solid unless a round plate is pressed.</source>
        <translation>Fermée sauf si une dalle ronde est enfoncée.</translation>
    </message>
    <message>
        <source>Square plate</source>
        <translation>Dalle carrée</translation>
    </message>
    <message>
        <source>Opens every square gate while a player stands on it.</source>
        <translation>Ouvre toutes les grilles carrées tant qu’un joueur est dessus.</translation>
    </message>
    <message>
        <source>Square gate</source>
        <translation>Grille carrée</translation>
    </message>
    <message>
        <source>Solid unless a square plate is pressed.</source>
        <translation>Fermée sauf si une dalle carrée est enfoncée.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Levier</translation>
    </message>
    <message>
        <source>Walk into it to swap the two kinds of lever block.</source>
        <translation>Traversez-le pour échanger les deux sortes de blocs à levier.</translation>
    </message>
    <message>
        <source>Solid lever block</source>
        <translation>Bloc à levier plein</translation>
    </message>
    <message>
        <source>Starts solid. A lever opens it.</source>
        <translation>Plein au départ. Un levier l’ouvre.</translation>
    </message>
    <message>
        <source>Open lever block</source>
        <translation>Bloc à levier ouvert</translation>
    </message>
    <message>
        <source>Starts open. A lever makes it solid.</source>
        <translation>Ouvert au départ. Un levier le rend plein.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Clé rouge</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Clé bleue</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Clé jaune</translation>
    </message>
    <message>
        <source>Red lock</source>
        <translation>Serrure rouge</translation>
    </message>
    <message>
        <source>Blue lock</source>
        <translation>Serrure bleue</translation>
    </message>
    <message>
        <source>Yellow lock</source>
        <translation>Serrure jaune</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>Téléporteur 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>Téléporteur 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>Téléporteur 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>Téléporteur 4</translation>
    </message>
    <message>
        <source>Teleporter 5</source>
        <translation>Téléporteur 5</translation>
    </message>
    <message>
        <source>Teleporter 6</source>
        <translation>Téléporteur 6</translation>
    </message>
    <message>
        <source>Teleporter 7</source>
        <translation>Téléporteur 7</translation>
    </message>
    <message>
        <source>Teleporter 8</source>
        <translation>Téléporteur 8</translation>
    </message>
    <message>
        <source>Teleporter 9</source>
        <translation>Téléporteur 9</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Courir</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>S’accroupir</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Fixed order</source>
        <translation>Ordre imposé</translation>
    </message>
    <message>
        <source>Bot speed</source>
        <translation>Vitesse des robots</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Une manche</translation>
    </message>
    <message>
        <source>First to 2</source>
        <translation>Premier à 2</translation>
    </message>
    <message>
        <source>First to 3</source>
        <translation>Premier à 3</translation>
    </message>
    <message>
        <source>First to 5</source>
        <translation>Premier à 5</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Mort subite</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>After 1:00</source>
        <translation>Après 1:00</translation>
    </message>
    <message>
        <source>After 1:30</source>
        <translation>Après 1:30</translation>
    </message>
    <message>
        <source>After 3:00</source>
        <translation>Après 3:00</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Coup de pied</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Patins</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Télécommande</translation>
    </message>
    <message>
        <source>Lies under earth. Walk into a bomb to send it sliding.</source>
        <translation>Sous la terre. Foncez dans une bombe pour la faire glisser.</translation>
    </message>
    <message>
        <source>Lies under earth. You walk faster, up to three times over.</source>
        <translation>Sous la terre. Vous marchez plus vite ; cumulable trois fois.</translation>
    </message>
    <message>
        <source>Lies under earth. Three bombs that wait for a second press of the bomb key.</source>
        <translation>Sous la terre. Trois bombes qui attendent un second appui sur la touche.</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bulle</translation>
    </message>
    <message>
        <source>Lies under earth. For ten seconds no flame or dragon hurts you.</source>
        <translation>Sous la terre. Dix secondes à l’abri des flammes et des dragons.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marcher</translation>
    </message>
    <message>
        <source>Drop a bomb</source>
        <translation>Poser une bombe</translation>
    </message>
    <message>
        <source>Special bonuses</source>
        <translation>Bonus spéciaux</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bouger</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Stand on it, or bump into it.</source>
        <translation>On marche dessus, ou on s’y cogne.</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <translation>Ramassez-les toutes pour gagner.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>The four corners cannot hold so many players and bots</source>
        <translation>Les quatre coins ne peuvent accueillir autant de joueurs et de robots</translation>
    </message>
    <message>
        <source>The door does not fit: a field of size %1 with these bots has no room for it</source>
        <translation>La porte ne tient pas&#xa0;: un terrain de taille %1 avec ces robots n’a pas de place pour elle</translation>
    </message>
    <message>
        <source>The dragons do not fit: a field of size %1 has room for %2</source>
        <translation>Les dragons ne tiennent pas&#xa0;: un terrain de taille %1 en accueille %2</translation>
    </message>
    <message>
        <source>The bonuses do not fit: beside its dragons, a field of size %1 has room for %2</source>
        <translation>Les bonus ne tiennent pas&#xa0;: outre ses dragons, un terrain de taille %1 en accueille %2</translation>
    </message>
</context>
<context>
    <name>GridChoice</name>
    <message>
        <source>the level here cannot be read: %1</source>
        <translation>ce niveau ne peut pas être lu : %1</translation>
    </message>
    <message>
        <source>The grid at line %1 of the file was passed over: %2</source>
        <translation>La grille à la ligne %1 du fichier a été ignorée : %2</translation>
    </message>
    <message>
        <source>it stands in a comment</source>
        <translation>la grille se trouve dans un commentaire</translation>
    </message>
    <message>
        <source>it has no start (@)</source>
        <translation>la grille n’a pas de départ (@)</translation>
    </message>
</context>
<context>
    <name>GridFinder</name>
    <message>
        <source>Only the rows were read: %1</source>
        <translation>Seules les lignes ont été lues : %1</translation>
    </message>
    <message>
        <source>The list of this level&apos;s rows is not closed, or holds more than text in quotes, so rows may be missing</source>
        <translation>La liste des lignes de ce niveau n’est pas fermée, ou contient autre chose que du texte entre guillemets ; il peut manquer des lignes</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Choose a level first</source>
        <translation>Choisissez d’abord un niveau</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>&quot;%1&quot; is not an input word: expected a tick count from 1, then buttons out of L, R, U, D and A, or - for none, as in 12RU</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot de script&#xa0;: il faut un nombre de pas à partir de 1, puis des boutons parmi L, R, U, D et A, ou - pour aucun, comme dans 12RU</translation>
    </message>
    <message>
        <source>the inputs are longer than the limit of %1 ticks</source>
        <translation>le script dépasse la limite de %1 pas</translation>
    </message>
</context>
<context>
    <name>Insight</name>
    <message>
        <source>Repair</source>
        <translation>la réparation</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1</translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation>l’option --%1 est absente</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>%1 has no level &quot;%2&quot;: --level must be from 1 to %3</source>
        <translation>%1 n’a pas de niveau «&#xa0;%2&#xa0;»&#xa0;: --level doit aller de 1 à %3</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0, not &quot;%1&quot;</source>
        <translation>--seed doit être un entier à partir de 0, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0, not &quot;%1&quot;</source>
        <translation>--seconds doit être un nombre supérieur à 0, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: level %2: %3</source>
        <translation>%1&#xa0;: niveau %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>--map must be one symbol, = and one symbol, such as &apos;#=x&apos; or &apos;.= &apos;, not &quot;%1&quot;</source>
        <translation>--map doit être un symbole, = et un symbole, comme &apos;#=x&apos; ou &apos;.= &apos;, et non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--map gives %1 two meanings</source>
        <translation>--map donne deux sens à %1</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels and is not overwritten; give another name</source>
        <translation>%1 contient plus qu’un pack de niveaux et n’est pas écrasé&#xa0;; donnez un autre nom</translation>
    </message>
    <message>
        <source>too many --inputs: %1</source>
        <translation>trop de --inputs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>this is not a valid escape; write \\ for a backslash</source>
        <translation>cet échappement n’est pas valide&#xa0;; écrivez \\ pour une barre oblique inverse</translation>
    </message>
    <message>
        <source>${...} would have to be run as code, which is never done</source>
        <translation>${...} devrait être exécuté comme du code, ce qui n’est jamais fait</translation>
    </message>
</context>
<context>
    <name>JsonTree</name>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>le fichier se termine trop tôt&#xa0;: il faut %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>il faut %1, et non %2</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>une virgule ou %1</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>une clé</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>un deux-points</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>ce texte n’a pas de guillemet fermant</translation>
    </message>
    <message>
        <source>a list, an object, quoted text or a number</source>
        <translation>une liste, un objet, un texte entre guillemets ou un nombre</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Up, jump</source>
        <translation>Haut, sauter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Down, crouch</source>
        <translation>Bas, se baisser</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>in a sentence</comment>
        <extracomment>The space bar, exactly as the games&apos; controls and the first level&apos;s hint spell it.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>arrows</source>
        <extracomment>The arrow keys, exactly as the games&apos; controls spell it.</extracomment>
        <translation>flèches</translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message>
        <source>&quot;%1&quot; is ignored: it must be text in quotes</source>
        <translation>&quot;%1&quot; est ignoré&#xa0;: il faut un texte entre guillemets</translation>
    </message>
    <message>
        <source>&quot;options&quot; must be an object</source>
        <translation>&quot;options&quot; doit être un objet</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is unknown and ignored</source>
        <translation>L’option &quot;%1&quot; est inconnue et ignorée</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; must be %2, not %3</source>
        <translation>L’option &quot;%1&quot; doit être %2, et non %3</translation>
    </message>
    <message numerus="yes">
        <source>Unknown symbol %1 in %n cell(s) plays as empty</source>
        <translation>
            <numerusform>Le symbole inconnu %1, dans %n case, compte comme vide</numerusform>
            <numerusform>Le symbole inconnu %1, dans %n cases, compte comme vide</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; did you mean a space?</source>
        <translation>%1&#xa0;; vouliez-vous une espace&#xa0;?</translation>
    </message>
    <message>
        <source>%1; did you mean %2 (%3)?</source>
        <translation>%1&#xa0;; vouliez-vous %2 (%3)&#xa0;?</translation>
    </message>
    <message>
        <source>%1; with &quot;format&quot;: %2 it is a piece (%3)</source>
        <translation>%1&#xa0;; avec &quot;format&quot;: %2, c’est un élément (%3)</translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message>
        <source>a level must be a list of rows, or an object with &quot;rows&quot;</source>
        <translation>un niveau doit être une liste de lignes, ou un objet avec &quot;rows&quot;</translation>
    </message>
    <message>
        <source>this is not a text file: it holds %1</source>
        <translation>ce n’est pas un fichier texte&#xa0;: il contient %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tab(s) in the rows, each read as one empty cell</source>
        <translation>
            <numerusform>%n tabulation dans les lignes, lue comme une case vide</numerusform>
            <numerusform>%n tabulations dans les lignes, lues chacune comme une case vide</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>&quot;rows&quot; doit être une liste de lignes entre guillemets</translation>
    </message>
    <message>
        <source>a row must be text in quotes</source>
        <translation>une ligne doit être un texte entre guillemets</translation>
    </message>
    <message>
        <source>this level has no &quot;rows&quot;</source>
        <translation>ce niveau n’a pas de &quot;rows&quot;</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated; the last one is used</source>
        <translation>La clé &quot;%1&quot; est répétée&#xa0;; la dernière est utilisée</translation>
    </message>
    <message>
        <source>A comma is missing before this level</source>
        <translation>Il manque une virgule avant ce niveau</translation>
    </message>
</context>
<context>
    <name>LevelSchema</name>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Setting Out</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Hold the jump key to jump higher. Land on monsters, and crouch to get through a gap.</source>
        <translation>Maintenez la touche de saut pour sauter plus haut. Retombez sur les monstres, et baissez-vous dans les passages étroits.</translation>
    </message>
    <message>
        <source>Seven-League Boots</source>
        <translation>Sept lieues</translation>
    </message>
    <message>
        <source>Boots last ten seconds. Use them before they blink out.</source>
        <translation>Les bottes durent dix secondes. Profitez-en avant qu’elles ne s’éteignent.</translation>
    </message>
    <message>
        <source>Ember Steps</source>
        <translation>Marches de braise</translation>
    </message>
    <message>
        <source>The Bell Tower</source>
        <translation>Le clocher</translation>
    </message>
    <message>
        <source>Platforms let you through from below. The way out is at the top.</source>
        <translation>Les plateformes se traversent par-dessous. La sortie est au sommet.</translation>
    </message>
    <message>
        <source>A Leg Up</source>
        <translation>La courte échelle</translation>
    </message>
    <message>
        <source>Stand on your partner&apos;s head to climb four cells. A plate opens the way for the one below.</source>
        <translation>Montez sur la tête de votre partenaire pour gravir quatre cases. Une dalle ouvre la voie à celui d’en bas.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Après vous</translation>
    </message>
    <message>
        <source>Gates stay open only while someone stands on a plate. Take turns.</source>
        <translation>Les grilles ne restent ouvertes que si quelqu’un est sur une dalle. Relayez-vous.</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>En haut, en bas</translation>
    </message>
    <message>
        <source>One takes the high road and holds the plate, while the other fetches the coins below.</source>
        <translation>L’un passe par le haut et tient la dalle, l’autre va chercher les pièces en bas.</translation>
    </message>
    <message>
        <source>The King&apos;s Balcony</source>
        <translation>Le balcon du roi</translation>
    </message>
    <message>
        <source>Bring your partner all the way up: the last wall takes two.</source>
        <translation>Amenez votre partenaire tout en haut, car le dernier mur se franchit à deux.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Quatre jardins</translation>
    </message>
    <message>
        <source>Dig out of your garden. The best bonuses lie in the middle.</source>
        <translation>Creusez pour sortir de votre jardin. Les meilleurs bonus sont au milieu.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Feux croisés</translation>
    </message>
    <message>
        <source>Open lanes and long flames. Never stand still in a lane.</source>
        <translation>Des allées dégagées et de longues flammes. Ne restez jamais immobile dans une allée.</translation>
    </message>
    <message>
        <source>The Ring</source>
        <translation>L’anneau</translation>
    </message>
    <message>
        <source>A dragon guards each gate of the vault.</source>
        <translation>Un dragon garde chaque entrée de la chambre forte.</translation>
    </message>
    <message>
        <source>Pot Luck</source>
        <translation>Au petit bonheur</translation>
    </message>
    <message>
        <source>A new field for every battle.</source>
        <translation>Un nouveau terrain à chaque combat.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>A wide well and all the time in the world.</source>
        <translation>Un large puits et tout votre temps.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Every line makes it faster.</source>
        <translation>Chaque ligne accélère le jeu.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Trou de serrure</translation>
    </message>
    <message>
        <source>Fill the slot in the wall to clear four lines.</source>
        <translation>Comblez la fente du mur pour effacer quatre lignes.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Build up the low side of the stairs.</source>
        <translation>Rehaussez le côté bas de l’escalier.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Petite monnaie</translation>
    </message>
    <message>
        <source>Only dominoes and corners, for a comb with narrow teeth.</source>
        <translation>Rien que des dominos et des coins, pour un peigne aux dents serrées.</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Trésor enfoui</translation>
    </message>
    <message>
        <source>Clear the front of the wall to reach the gaps behind it.</source>
        <translation>Dégagez l’avant du mur pour atteindre les trous derrière.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Tope là</translation>
    </message>
    <message>
        <source>Figures of five cells, and a valley to put them in.</source>
        <translation>Des formes de cinq cases, et une vallée où les ranger.</translation>
    </message>
    <message>
        <source>The Back Yard</source>
        <translation>L’arrière-cour</translation>
    </message>
    <message>
        <source>Blow up both dragons, find the door under the earth and walk in.</source>
        <translation>Faites sauter les deux dragons, trouvez la porte sous la terre et entrez.</translation>
    </message>
    <message>
        <source>Dragon Field</source>
        <translation>Pré aux dragons</translation>
    </message>
    <message>
        <source>Do not bomb the uncovered door: more dragons come out of it.</source>
        <translation>Ne bombardez pas la porte découverte, ou d’autres dragons en sortiront.</translation>
    </message>
    <message>
        <source>The Digger</source>
        <translation>Le terrassier</translation>
    </message>
    <message>
        <source>A bot has bombs too. It is slow, so shut it into a dead end.</source>
        <translation>Un robot a lui aussi des bombes. Il est lent, alors coincez-le dans une impasse.</translation>
    </message>
    <message>
        <source>Deep Nest</source>
        <translation>Le nid profond</translation>
    </message>
    <message>
        <source>One bomb sets off another. Flames burn bonuses as well.</source>
        <translation>Une bombe en déclenche une autre. Les flammes brûlent aussi les bonus.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Double menace</translation>
    </message>
    <message>
        <source>Bots dodge every blast that leaves them a way out. Leave none.</source>
        <translation>Les robots esquivent toute explosion qui leur laisse une issue. N’en laissez aucune.</translation>
    </message>
    <message>
        <source>The Powder Keep</source>
        <translation>La poudrière</translation>
    </message>
    <message>
        <source>Five bombs, long flames and three quick bots. Keep a corner to hide behind.</source>
        <translation>Cinq bombes, de longues flammes et trois robots rapides. Gardez un coin où vous abriter.</translation>
    </message>
    <message>
        <source>Mind Your Head</source>
        <translation>Gare à la tête</translation>
    </message>
    <message>
        <source>A low roof cuts your jump short, so take off close to the edge.</source>
        <translation>Un plafond bas écourte le saut, alors élancez-vous près du bord.</translation>
    </message>
    <message>
        <source>Dripstone Hall</source>
        <translation>Les stalactites</translation>
    </message>
    <message>
        <source>Every stalactite drips fire. Find the dry spots and wait there.</source>
        <translation>Du feu goutte de chaque stalactite. Trouvez les endroits secs pour y attendre.</translation>
    </message>
    <message>
        <source>The Old Mine</source>
        <translation>La vieille mine</translation>
    </message>
    <message>
        <source>Work down the three galleries, hopping the fire that rolls along each.</source>
        <translation>Descendez les trois galeries en sautant le feu qui roule dans chacune.</translation>
    </message>
    <message>
        <source>Geyser Lake</source>
        <translation>Le lac aux geysers</translation>
    </message>
    <message>
        <source>Fire leaps between the stones. Jump over it when it sinks low.</source>
        <translation>Le feu jaillit entre les pierres. Sautez par-dessus quand il retombe.</translation>
    </message>
    <message>
        <source>The Chimney</source>
        <translation>La cheminée</translation>
    </message>
    <message>
        <source>Climb the cool rock, rest in a cave, and cross over to dodge the lava.</source>
        <translation>Grimpez sur la roche froide, soufflez dans une grotte et changez de côté pour éviter la lave.</translation>
    </message>
    <message>
        <source>The Geode</source>
        <translation>La géode</translation>
    </message>
    <message>
        <source>Circle the great crystal, then drop in from above for its treasure.</source>
        <translation>Contournez le grand cristal, puis plongez-y par le haut pour prendre son trésor.</translation>
    </message>
    <message>
        <source>The Long Drop</source>
        <translation>La grande chute</translation>
    </message>
    <message>
        <source>Slide on the wall to wait for a gap, then let go and fall through it.</source>
        <translation>Glissez le long du mur en attendant une ouverture, puis lâchez prise.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Gullet</source>
        <translation>Le gosier du dragon</translation>
    </message>
    <message>
        <source>Past the teeth, down the throat and over the belly lies the hoard.</source>
        <translation>Passé les dents, la gorge et le ventre se trouve le trésor.</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Les remparts</translation>
    </message>
    <message>
        <source>Fiery sentries pace the walls. Drop in behind them, take the coin and hop out.</source>
        <translation>Des sentinelles de feu arpentent les murs. Descendez derrière elles, prenez la pièce et ressortez.</translation>
    </message>
    <message>
        <source>Broken Viaduct</source>
        <translation>Le viaduc brisé</translation>
    </message>
    <message>
        <source>The bridge is down in places. Watch each lantern before you leap.</source>
        <translation>Le pont s’est effondré par endroits. Observez chaque lanterne avant de sauter.</translation>
    </message>
    <message>
        <source>Hanging Banners</source>
        <translation>Les bannières</translation>
    </message>
    <message>
        <source>Too far to land on top? Catch the side of a banner and climb it.</source>
        <translation>Trop loin pour atterrir dessus&#xa0;? Accrochez-vous au flanc d’une bannière et grimpez.</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <translation>La tour de guet</translation>
    </message>
    <message>
        <source>Every floor has its own guard. Climb from one to the next to the roof.</source>
        <translation>Chaque étage a son garde. Grimpez de l’un à l’autre jusqu’au toit.</translation>
    </message>
    <message>
        <source>Chandelier Hall</source>
        <translation>La salle des lustres</translation>
    </message>
    <message>
        <source>Cross the flooded hall below, then come back over the chandeliers.</source>
        <translation>Traversez la salle inondée par le bas, puis revenez par les lustres.</translation>
    </message>
    <message>
        <source>The Sky Fleet</source>
        <translation>La flotte céleste</translation>
    </message>
    <message>
        <source>Board each airship in turn, and beware the sparks from its balloon.</source>
        <translation>Abordez chaque dirigeable tour à tour, et gare aux étincelles de son ballon.</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fonderie</translation>
    </message>
    <message>
        <source>The vats are full to the brim. Land on their rims and keep your nerve.</source>
        <translation>Les cuves sont pleines à ras bord. Atterrissez sur leurs rebords et gardez votre sang-froid.</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>La couronne</translation>
    </message>
    <message>
        <source>Over the bridge, through the gate and up the keep: the crown awaits!</source>
        <translation>Passez le pont, franchissez la porte et gravissez le donjon. La couronne vous attend.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Run with ← → or A D. Jump with ↑, W or Space. Collect every coin!</source>
        <translation>Courez avec ← → ou A D. Sautez avec ↑, W ou Espace. Ramassez toutes les pièces&#xa0;!</translation>
    </message>
    <message>
        <source>Island Hop</source>
        <translation>D’île en île</translation>
    </message>
    <message>
        <source>Jump from island to island. You can steer while you are in the air.</source>
        <translation>Sautez d’île en île. Vous pouvez vous diriger en l’air.</translation>
    </message>
    <message>
        <source>Hot Springs</source>
        <translation>Sources chaudes</translation>
    </message>
    <message>
        <source>Lava melts you at a touch, so jump over it. You can try as often as you like.</source>
        <translation>La lave vous fait fondre au moindre contact, alors sautez par-dessus. Réessayez autant que vous voulez.</translation>
    </message>
    <message>
        <source>Rolling Fire</source>
        <translation>Feu roulant</translation>
    </message>
    <message>
        <source>These fireballs roll from side to side. Wait on a bank, then hop over them.</source>
        <translation>Ces boules de feu roulent d’un côté à l’autre. Attendez sur un talus, puis sautez par-dessus.</translation>
    </message>
    <message>
        <source>Hanging Gardens</source>
        <translation>Jardins suspendus</translation>
    </message>
    <message>
        <source>These fireballs bob up and down. Run underneath while they are high.</source>
        <translation>Ces boules de feu montent et descendent. Passez dessous quand elles sont en haut.</translation>
    </message>
    <message>
        <source>Fire Shower</source>
        <translation>Averse de feu</translation>
    </message>
    <message>
        <source>Fire rain falls in a steady beat. Let a drop pass, then dash through.</source>
        <translation>La pluie de feu tombe en cadence. Laissez passer une goutte, puis foncez.</translation>
    </message>
    <message>
        <source>The Ravine</source>
        <translation>Le ravin</translation>
    </message>
    <message>
        <source>As you fall, hold toward a wall to slide down it slowly. Let go to drop.</source>
        <translation>En tombant, poussez vers un mur pour y glisser lentement. Relâchez pour chuter.</translation>
    </message>
    <message>
        <source>Table Mountains</source>
        <translation>Les hauts plateaux</translation>
    </message>
    <message>
        <source>Hold toward a wall and jump to kick upward. Keep both held to climb.</source>
        <translation>Poussez vers un mur et sautez pour y prendre appui. Maintenez les deux touches pour grimper.</translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Your own world, with new walls every round.</source>
        <translation>Votre propre monde, avec de nouveaux murs à chaque manche.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Première bouchée</translation>
    </message>
    <message>
        <source>Steer with the arrows and eat eight apples.</source>
        <translation>Dirigez-vous avec les flèches et mangez huit pommes.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Le verger</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Faufilez-vous entre les rangées d’arbres.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <translation>Le tour du monde</translation>
    </message>
    <message>
        <source>No borders here: leave on one side and come in on the other.</source>
        <translation>Ici, pas de bordures. Sortez d’un côté et rentrez de l’autre.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Quatre salles</translation>
    </message>
    <message>
        <source>The doors are narrow. Do not leave your tail in one.</source>
        <translation>Les portes sont étroites. N’y laissez pas votre queue.</translation>
    </message>
    <message>
        <source>Strange Fruit</source>
        <translation>Drôles de fruits</translation>
    </message>
    <message>
        <source>Violet apples turn you, and bugs throw you across the garden.</source>
        <translation>Les pommes violettes vous font tourner, et les véreuses vous jettent à travers le jardin.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>La chambre forte</translation>
    </message>
    <message>
        <source>The door is on the far side. A rainbow apple is the short way in.</source>
        <translation>La porte est de l’autre côté. Une pomme arc-en-ciel sert de raccourci.</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>Les lacets</translation>
    </message>
    <message>
        <source>Long lanes and tight turns, a little faster.</source>
        <translation>De longues allées et des virages serrés, un peu plus vite.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Ring within ring. Plan your way out before you go in.</source>
        <translation>Un anneau dans l’autre. Prévoyez la sortie avant d’entrer.</translation>
    </message>
    <message>
        <source>Steer with ↑ ← ↓ → and eat eight apples.</source>
        <translation>Dirigez-vous avec ↑ ← ↓ → et mangez huit pommes.</translation>
    </message>
    <message>
        <source>A shield takes one hit, but not from lava. For the last coin, stand on your partner&apos;s head.</source>
        <translation>Un bouclier encaisse un coup, mais pas la lave. Pour la dernière pièce, montez sur votre partenaire.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>La Chaîne de montage</translation>
    </message>
    <message>
        <source>Conveyors carry you, and they carry monsters too.</source>
        <translation>Les tapis vous emportent, et les monstres aussi.</translation>
    </message>
    <message>
        <source>This one goes your way. The next one does not.</source>
        <translation>Celui-ci va dans votre sens. Pas le suivant.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Trois Clés</translation>
    </message>
    <message>
        <source>A key opens every lock of its shape, and the team keeps it.</source>
        <translation>Une clé ouvre toutes les serrures de sa forme, et l’équipe la garde.</translation>
    </message>
    <message>
        <source>A lock makes a fine floor, until you have its key.</source>
        <translation>Une serrure fait un bon plancher, tant qu’on n’a pas sa clé.</translation>
    </message>
    <message>
        <source>Take the key, then walk into the lock.</source>
        <translation>Prenez la clé, puis marchez contre la serrure.</translation>
    </message>
    <message>
        <source>Tick, Tock</source>
        <translation>Tic-tac</translation>
    </message>
    <message>
        <source>Every lever swaps the orange blocks and the blue ones.</source>
        <translation>Chaque levier échange les blocs orange et les bleus.</translation>
    </message>
    <message>
        <source>Walk into the lever.</source>
        <translation>Passez sur le levier.</translation>
    </message>
    <message>
        <source>Each lever builds the next step, and takes the last one away.</source>
        <translation>Chaque levier bâtit la marche suivante et retire la précédente.</translation>
    </message>
    <message>
        <source>Shift Work</source>
        <translation>Travail posté</translation>
    </message>
    <message>
        <source>Each kind of plate opens its own gates. Work in shifts.</source>
        <translation>Chaque sorte de dalle ouvre ses propres grilles. Relayez-vous.</translation>
    </message>
    <message>
        <source>One upstairs, one downstairs. Open the way for each other.</source>
        <translation>L’un en haut, l’autre en bas. Ouvrez-vous la voie.</translation>
    </message>
    <message>
        <source>Pneumatic Post</source>
        <translation>La Poste pneumatique</translation>
    </message>
    <message>
        <source>Go into a teleporter, and you come out of the one with the same number.</source>
        <translation>Entrez dans un téléporteur&#xa0;: vous sortez de celui qui a le même numéro.</translation>
    </message>
    <message>
        <source>Step in.</source>
        <translation>Entrez.</translation>
    </message>
    <message>
        <source>You come out as fast as you went in.</source>
        <translation>Vous ressortez aussi vite que vous êtes entré.</translation>
    </message>
    <message>
        <source>Firing Range</source>
        <translation>Le Champ de tir</translation>
    </message>
    <message>
        <source>Cannons fire every two and a half seconds. The lamp warns you.</source>
        <translation>Les canons tirent toutes les deux secondes et demie. Leur lampe vous prévient.</translation>
    </message>
    <message>
        <source>Jump the ball, or duck it if it flies high.</source>
        <translation>Sautez le boulet, ou baissez-vous s’il vole haut.</translation>
    </message>
    <message>
        <source>The Control Room</source>
        <translation>La Salle des commandes</translation>
    </message>
    <message>
        <source>One works the levers, and the other makes the crossing.</source>
        <translation>L’un manie le levier, l’autre fait la traversée.</translation>
    </message>
    <message>
        <source>The control room is up there. It takes a leg up.</source>
        <translation>La salle des commandes est là-haut. Faites-vous la courte échelle.</translation>
    </message>
    <message>
        <source>This key opens the short cut for your partner.</source>
        <translation>Cette clé ouvre le raccourci à votre partenaire.</translation>
    </message>
    <message>
        <source>The Great Clock</source>
        <translation>La Grande Horloge</translation>
    </message>
    <message>
        <source>Three keys wind the clock. Find them, and climb to its face.</source>
        <translation>Trois clés remontent l’horloge. Trouvez-les, et grimpez jusqu’au cadran.</translation>
    </message>
    <message>
        <source>The red key lies to the left. Each key leads to the next.</source>
        <translation>La clé rouge est à gauche. Chaque clé mène à la suivante.</translation>
    </message>
    <message>
        <source>Spring Thaw</source>
        <translation>Le Ressort du dégel</translation>
    </message>
    <message>
        <source>Springs throw you high. Steer while you fly.</source>
        <translation>Les ressorts vous lancent très haut. Dirigez-vous en vol.</translation>
    </message>
    <message>
        <source>Walk into the spring.</source>
        <translation>Marchez sur le ressort.</translation>
    </message>
    <message>
        <source>Hold jump as you hit a spring, and it throws you higher.</source>
        <translation>Maintenez le saut en touchant un ressort&#xa0;: il vous lance plus haut.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Glace fine</translation>
    </message>
    <message>
        <source>Cracked blocks give way under you. Keep moving.</source>
        <translation>Les blocs fendus cèdent sous vos pas. Ne vous arrêtez pas.</translation>
    </message>
    <message>
        <source>They are back after three seconds.</source>
        <translation>Ils reviennent après trois secondes.</translation>
    </message>
    <message>
        <source>Sometimes it pays to stand still.</source>
        <translation>Parfois, mieux vaut rester immobile.</translation>
    </message>
    <message>
        <source>Icicle Hall</source>
        <translation>La Salle des glaçons</translation>
    </message>
    <message>
        <source>Spikes hurt from every side, and so does the walker that wears them.</source>
        <translation>Les pointes blessent de tous côtés, comme le marcheur qui en porte.</translation>
    </message>
    <message>
        <source>Tap jump for a short hop.</source>
        <translation>Tapotez la touche de saut pour un petit bond.</translation>
    </message>
    <message>
        <source>Never land on the one with the shell.</source>
        <translation>Ne retombez jamais sur celui qui a une carapace.</translation>
    </message>
    <message>
        <source>After a hit you are safe for a moment. Run!</source>
        <translation>Après un coup, vous ne risquez rien un instant. Courez&#xa0;!</translation>
    </message>
    <message>
        <source>Ski Lift</source>
        <translation>Le Téléski</translation>
    </message>
    <message>
        <source>Lifts go up and down. You can jump through them from below.</source>
        <translation>Les ascenseurs montent et descendent. Ils se traversent par-dessous.</translation>
    </message>
    <message>
        <source>Mind the spikes on the way up. Keep to the free side.</source>
        <translation>Gare aux pointes en montant. Restez du côté libre.</translation>
    </message>
    <message>
        <source>Wait for the lift, and hop on.</source>
        <translation>Attendez l’ascenseur, et sautez dessus.</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>Le Bac</translation>
    </message>
    <message>
        <source>Moving platforms carry you, and turn at walls.</source>
        <translation>Les plateformes mobiles vous portent, et font demi-tour aux murs.</translation>
    </message>
    <message>
        <source>Low bridge ahead. Crouch!</source>
        <translation>Pont bas en vue. Baissez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>Step aboard and enjoy the ride.</source>
        <translation>Montez à bord, et bon voyage.</translation>
    </message>
    <message>
        <source>Bat Roost</source>
        <translation>Le Gîte des chauves-souris</translation>
    </message>
    <message>
        <source>Flyers patrol from wall to wall. Stomp one, and you bounce.</source>
        <translation>Les monstres volants vont d’un mur à l’autre. Écrasez-en un pour rebondir.</translation>
    </message>
    <message>
        <source>One good bounce wins a heart.</source>
        <translation>Un bon rebond, et le cœur est à vous.</translation>
    </message>
    <message>
        <source>Land on its back.</source>
        <translation>Retombez sur son dos.</translation>
    </message>
    <message>
        <source>Roped Together</source>
        <translation>En cordée</translation>
    </message>
    <message>
        <source>Round plates open round gates, and square ones square gates.</source>
        <translation>Les dalles rondes ouvrent les grilles rondes, et les carrées les carrées.</translation>
    </message>
    <message>
        <source>This coin wants a rider on a rider.</source>
        <translation>Pour cette pièce, embarquez l’un sur l’autre.</translation>
    </message>
    <message>
        <source>One holds the plate while the other flies.</source>
        <translation>L’un tient la dalle pendant que l’autre s’envole.</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>Le Sommet</translation>
    </message>
    <message>
        <source>Everything the mountain has taught you, all the way to the top.</source>
        <translation>Tout ce que la montagne vous a appris, jusqu’en haut.</translation>
    </message>
    <message>
        <source>Penalty Box</source>
        <translation>Surface de réparation</translation>
    </message>
    <message>
        <source>Find the boot, then walk into a bomb to send it across the pitch.</source>
        <translation>Trouvez la chaussure, puis envoyez une bombe à l’autre bout du terrain.</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <translation>Patinoire</translation>
    </message>
    <message>
        <source>Skates lie beside every start. The rink belongs to the quickest.</source>
        <translation>Des patins attendent à chaque départ. La piste est au plus rapide.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Guet-apens</translation>
    </message>
    <message>
        <source>A remote bomb waits for your second press. Lay it, hide, and be patient.</source>
        <translation>Une bombe télécommandée attend votre second appui. Posez-la, cachez-vous, patientez.</translation>
    </message>
    <message>
        <source>Bubble Bath</source>
        <translation>Bain moussant</translation>
    </message>
    <message>
        <source>In a bubble you can stand in your own fire. It lasts ten seconds.</source>
        <translation>Dans une bulle, vous pouvez rester dans votre propre feu. Elle dure dix secondes.</translation>
    </message>
    <message>
        <source>Pocket Duel</source>
        <translation>Duel de poche</translation>
    </message>
    <message>
        <source>No room to run. Be first with the second bomb.</source>
        <translation>Pas de place pour fuir. Trouvez la deuxième bombe avant l’autre.</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>La grande galerie</translation>
    </message>
    <message>
        <source>Three long lanes, and flames that run the length of them.</source>
        <translation>Trois longues allées, et des flammes qui les parcourent en entier.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Nid d’abeilles</translation>
    </message>
    <message>
        <source>Every cell has its honey. Dig fast, and mind who is digging next door.</source>
        <translation>Chaque alvéole a son miel. Creusez vite, et surveillez le voisin.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Den</source>
        <translation>L’antre du dragon</translation>
    </message>
    <message>
        <source>The dragons are walled in with the treasure. Who dares let them out?</source>
        <translation>Les dragons sont emmurés avec le trésor. Qui osera les libérer ?</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>Quatre îles</translation>
    </message>
    <message>
        <source>Arm yourself on your island. Only the bridges lead to the others.</source>
        <translation>Armez-vous sur votre île. Seuls les ponts mènent aux autres.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Pochette-surprise</translation>
    </message>
    <message>
        <source>A new field for every round, with every kind of bonus.</source>
        <translation>Un nouveau terrain à chaque manche, avec tous les bonus.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>the level is over the limit of 4,096 cells a side</source>
        <translation>le niveau dépasse la limite de 4 096 cases de côté</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of 4 million cells a level</source>
        <translation>%1 × %2 dépasse la limite de 4 millions de cases par niveau</translation>
    </message>
    <message>
        <source>the file is over the limit of 64 MiB</source>
        <translation>le fichier dépasse la limite de 64 Mio</translation>
    </message>
    <message>
        <source>the pack is over the limit of 10,000 levels</source>
        <translation>le pack dépasse la limite de 10 000 niveaux</translation>
    </message>
    <message>
        <source>the nesting is over the limit of 32 deep</source>
        <translation>l’imbrication dépasse la limite de 32 niveaux</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Loading the level…</source>
        <translation>Chargement du niveau…</translation>
    </message>
    <message>
        <source>Loading the game…</source>
        <translation>Chargement de la partie…</translation>
    </message>
    <message>
        <source>Catching up with the game…</source>
        <translation>Rattrapage de la partie…</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>tilecade: cannot open a window. The other commands in tilecade --help work without a display.</source>
        <translation>tilecade&#xa0;: impossible d’ouvrir une fenêtre. Les autres commandes de tilecade --help fonctionnent sans écran.</translation>
    </message>
</context>
<context>
    <name>MakerRunTexts</name>
    <message>
        <source>the code has a run that belongs to none of its levels</source>
        <translation>le code contient une partie qui ne correspond à aucun de ses niveaux</translation>
    </message>
    <message>
        <source>The maker&apos;s run takes too long to check, and is left out</source>
        <translation>La partie du créateur est trop longue à vérifier et a été écartée</translation>
    </message>
    <message>
        <source>The maker&apos;s run does not win, and is left out</source>
        <translation>La partie du créateur ne gagne pas et a été écartée</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Réussi par son créateur en %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>MapImporter</name>
    <message numerus="yes">
        <source>%n object(s) without a tile are left out</source>
        <translation>
            <numerusform>%n objet sans tuile est ignoré</numerusform>
            <numerusform>%n objets sans tuile sont ignorés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) outside the map are left out</source>
        <translation>
            <numerusform>%n tuile hors de la carte est ignorée</numerusform>
            <numerusform>%n tuiles hors de la carte sont ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s properties</source>
        <translation>les propriétés de la carte</translation>
    </message>
    <message>
        <source>this map is %1, and only an orthogonal one can be a level</source>
        <translation>cette carte est de type %1, et seule une carte orthogonale peut devenir un niveau</translation>
    </message>
    <message>
        <source>the map has no width or no height</source>
        <translation>la carte n’a pas de largeur ou pas de hauteur</translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of 64 MiB</source>
        <translation>une fois décompressés, les calques de la carte dépassent la limite de 64 Mio</translation>
    </message>
    <message>
        <source>the map is infinite, and nothing is drawn on it</source>
        <translation>la carte est infinie et rien n’y est dessiné</translation>
    </message>
</context>
<context>
    <name>MapTiles</name>
    <message>
        <source>the map has more than 1,000 tilesets</source>
        <translation>la carte a plus de 1 000 jeux de tuiles</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be used: %2</source>
        <translation>le jeu de tuiles %1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>the template %1 cannot be used: %2</source>
        <translation>le modèle %1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>only a file on this computer is read</source>
        <translation>seul un fichier de cet ordinateur peut être lu</translation>
    </message>
    <message>
        <source>it is missing. It was looked for as %1</source>
        <translation>il est introuvable. Il a été cherché sous %1</translation>
    </message>
    <message>
        <source>it is empty, or not an ordinary file</source>
        <translation>il est vide, ou ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it is some other kind of file</source>
        <translation>c’est un autre type de fichier</translation>
    </message>
    <message>
        <source>tile %1 belongs to none of the map&apos;s tilesets</source>
        <translation>la tuile %1 n’appartient à aucun jeu de tuiles de la carte</translation>
    </message>
    <message>
        <source>the map has more than 50,000 different tiles</source>
        <translation>la carte a plus de 50 000 tuiles différentes</translation>
    </message>
    <message>
        <source>Tile %1 of the tileset &quot;%2&quot; has no property &quot;symbol&quot;, and is read as %3</source>
        <translation>La tuile %1 du jeu «&#xa0;%2&#xa0;» n’a pas de propriété &quot;symbol&quot; et est lue comme %3</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The other side runs another version of Tilecade. Everyone needs the same one.</source>
        <translation>L’autre côté utilise une autre version de Tilecade. Il faut la même pour tous.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>There is no such room, or the password is wrong.</source>
        <translation>Ce salon n’existe pas, ou le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>There were too many tries. Wait a little, then try again.</source>
        <translation>Trop de tentatives. Patientez un peu, puis réessayez.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Le salon est plein.</translation>
    </message>
    <message>
        <source>That room name is taken. Choose another.</source>
        <translation>Ce nom de salon est pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>That name is taken by another player. Choose another.</source>
        <translation>Ce nom est pris par un autre joueur. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The relay has no space left. Try again later.</source>
        <translation>Le relais n’a plus de place. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>That address is a relay. Enter the name of a room too.</source>
        <translation>Cette adresse est un relais. Saisissez aussi le nom d’un salon.</translation>
    </message>
    <message>
        <source>That address is a player who hosts, not a relay.</source>
        <translation>Cette adresse est celle d’un joueur qui héberge, pas d’un relais.</translation>
    </message>
    <message>
        <source>The guest has left.</source>
        <translation>L’invité est parti.</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>L’hôte est parti.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>La connexion à l’hôte est perdue.</translation>
    </message>
    <message>
        <source>The relay has shut down.</source>
        <translation>Le relais s’est arrêté.</translation>
    </message>
    <message>
        <source>The connection to the relay is lost.</source>
        <translation>La connexion au relais est perdue.</translation>
    </message>
    <message>
        <source>Your connection was silent for too long and has been closed.</source>
        <translation>Votre connexion est restée muette trop longtemps et a été fermée.</translation>
    </message>
    <message>
        <source>Your seat was taken by a new connection with your name.</source>
        <translation>Votre place a été prise par une nouvelle connexion à votre nom.</translation>
    </message>
    <message>
        <source>The other side could not accept what this computer sent.</source>
        <translation>L’autre côté n’a pas pu accepter ce que cet ordinateur a envoyé.</translation>
    </message>
    <message>
        <source>This computer sent too much, too fast, and was disconnected.</source>
        <translation>Cet ordinateur a envoyé trop de données, trop vite, et a été déconnecté.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the connection is closed.</source>
        <translation>L’autre côté a envoyé des données incohérentes&#xa0;; la connexion est fermée.</translation>
    </message>
    <message>
        <source>The game on this computer keeps differing from the host&apos;s.</source>
        <translation>La partie sur cet ordinateur ne cesse de diverger de celle de l’hôte.</translation>
    </message>
    <message>
        <source>An address is a host name or an IPv4 address, with an optional port: example.org:47800</source>
        <translation>Une adresse est un nom d’hôte ou une adresse IPv4, avec un port facultatif&#xa0;: example.org:47800</translation>
    </message>
    <message>
        <source>No computer of that name was found.</source>
        <translation>Aucun ordinateur de ce nom n’a été trouvé.</translation>
    </message>
    <message>
        <source>Nobody answers at that address. Check it, the port and the firewall.</source>
        <translation>Personne ne répond à cette adresse. Vérifiez-la, ainsi que le port et le pare-feu.</translation>
    </message>
    <message>
        <source>The port cannot be opened. Another program may be using it.</source>
        <translation>Impossible d’ouvrir le port. Un autre programme l’utilise peut-être.</translation>
    </message>
    <message>
        <source>Choose a name of 1 to 32 letters, digits or signs.</source>
        <translation>Choisissez un nom de 1 à 32 lettres, chiffres ou signes.</translation>
    </message>
</context>
<context>
    <name>OptionSpec</name>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a list of 1 to %1 figures, each made of equally long rows of 0 and 1, with at least one 1 and at most %2 cells a side</source>
        <translation>une liste de 1 à %1 formes, faites chacune de lignes de 0 et de 1 de même longueur, avec au moins un 1 et au plus %2 cases de côté</translation>
    </message>
    <message>
        <source>a list of whole numbers from 0</source>
        <translation>une liste d’entiers à partir de 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Level won</source>
        <translation>Niveau gagné</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>Niveau perdu</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Les robots gagnent</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Le joueur %1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Le robot gagne</translation>
    </message>
</context>
<context>
    <name>PackFormats</name>
    <message>
        <source>%1 must end in .html, .png, .tmx, .tmj or .txt</source>
        <translation>%1 doit se terminer par .html, .png, .tmx, .tmj ou .txt</translation>
    </message>
</context>
<context>
    <name>PackReader</name>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>there is more text after the end of the list of levels</source>
        <translation>il reste du texte après la fin de la liste des niveaux</translation>
    </message>
    <message>
        <source>the list has no levels</source>
        <translation>la liste ne contient aucun niveau</translation>
    </message>
    <message>
        <source>no levels found: expected a list of levels, each a list of quoted rows</source>
        <translation>aucun niveau trouvé&#xa0;: il faut une liste de niveaux, chacun étant une liste de lignes entre guillemets</translation>
    </message>
</context>
<context>
    <name>PadBindings</name>
    <message>
        <source>A (bottom)</source>
        <translation>A (bas)</translation>
    </message>
    <message>
        <source>B (right)</source>
        <translation>B (droite)</translation>
    </message>
    <message>
        <source>X (left)</source>
        <translation>X (gauche)</translation>
    </message>
    <message>
        <source>Y (top)</source>
        <translation>Y (haut)</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Tranche gauche</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Tranche droite</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>Bouton Select</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Bouton Start</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Liste des niveaux</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Won: %1 of %2</source>
        <translation>Gagnés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Pas encore gagné</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Gagné en %1</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Nouveau record&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have won every level!</source>
        <translation>Vous avez gagné tous les niveaux&#xa0;!</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Réussi par son créateur en %1</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Plus rapide que son créateur&#xa0;!</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Courir&#xa0;: ← → ou A D    Sauter&#xa0;: ↑, W ou Espace</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Coins left</source>
        <translation>Pièces restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Ce niveau n’est pas jouable</translation>
    </message>
    <message>
        <source>This browser keeps no best times, so they last until you close the page.</source>
        <translation>Ce navigateur ne garde pas les records&#xa0;: ils durent jusqu’à la fermeture de la page.</translation>
    </message>
    <message>
        <source>Made with Tilecade</source>
        <translation>Créé avec Tilecade</translation>
    </message>
</context>
<context>
    <name>PageFormat</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A page plays only the platformer, and there is no level of it here: %1</source>
        <translation>Une page ne fait tourner que le jeu de plateforme, et il n’y en a aucun niveau ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>A page plays only the platformer. Left out: %1</source>
        <translation>Une page ne fait tourner que le jeu de plateforme. Écartés&#xa0;: %1</translation>
    </message>
    <message>
        <source>With so many levels the page takes %1 kB.</source>
        <translation>Avec autant de niveaux, la page pèse %1 ko.</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>l’effacement</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>le dessin</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>le remplissage</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>le rectangle</translation>
    </message>
</context>
<context>
    <name>PlatformerChecks</name>
    <message>
        <source>There is no player (@)</source>
        <translation>Il n’y a pas de joueur (@)</translation>
    </message>
    <message>
        <source>There is more than one player (@); the first is used</source>
        <translation>Il y a plusieurs joueurs (@)&#xa0;; le premier est utilisé</translation>
    </message>
    <message>
        <source>There is no coin (o), so there is nothing to win</source>
        <translation>Il n’y a aucune pièce (o), donc rien à gagner</translation>
    </message>
    <message>
        <source>The player is inside a wall: it needs a free cell above it</source>
        <translation>Le joueur est dans un mur&#xa0;: il lui faut une case libre au-dessus</translation>
    </message>
    <message>
        <source>The player starts with its head in lava and dies at once</source>
        <translation>Le joueur commence la tête dans la lave et meurt aussitôt</translation>
    </message>
</context>
<context>
    <name>PlatformerSolver</name>
    <message>
        <source>Each coin was reached, but no route was found that takes them all</source>
        <translation>Chaque pièce a été atteinte, mais aucun parcours trouvé ne les prend toutes</translation>
    </message>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>Aucun chemin trouvé vers %n pièce</numerusform>
            <numerusform>Aucun chemin trouvé vers %n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached: sealed in, or behind too low a gap</source>
        <translation>
            <numerusform>%n pièce est inaccessible : emmurée, ou derrière un passage trop bas</numerusform>
            <numerusform>%n pièces sont inaccessibles : emmurées, ou derrière un passage trop bas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached by any jump or wall kick</source>
        <translation>
            <numerusform>Aucun saut, même contre un mur, n’atteint %n pièce</numerusform>
            <numerusform>Aucun saut, même contre un mur, n’atteint %n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fireball that nobody can pass guards %n coin(s)</source>
        <translation>
            <numerusform>Une boule de feu infranchissable garde %n pièce</numerusform>
            <numerusform>Une boule de feu infranchissable garde %n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s), and only one can come last</source>
        <translation>
            <numerusform>On ne revient pas de %n pièce, et une seule peut être la dernière</numerusform>
            <numerusform>On ne revient pas de %n pièces, et une seule peut être la dernière</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Different one-way drops lead to %n coin(s), so no run takes them all</source>
        <translation>
            <numerusform>Des chutes sans retour différentes mènent à %n pièce : impossible de tout prendre</numerusform>
            <numerusform>Des chutes sans retour différentes mènent à %n pièces : impossible de toutes les prendre</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>%1: this is not a recovery file of this version</source>
        <translation>%1&#xa0;: ce n’est pas un fichier de récupération de cette version</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Impossible de verrouiller %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>le disque est peut-être plein</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>This level has format %1 and needs a newer Tilecade</source>
        <translation>Ce niveau est au format %1 et demande un Tilecade plus récent</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1, not %1</source>
        <translation>&quot;format&quot; doit être un entier à partir de 1, et non %1</translation>
    </message>
    <message>
        <source>This version of Tilecade has no game called &quot;%1&quot;</source>
        <translation>Cette version de Tilecade n’a pas de jeu nommé &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>This level has room for %n player(s)</source>
        <translation>
            <numerusform>Ce niveau accueille %n joueur</numerusform>
            <numerusform>Ce niveau accueille %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a game called &quot;%1&quot;</source>
        <translation>Il existe déjà un jeu nommé &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>&quot;rows&quot; doit être une liste de lignes entre guillemets</translation>
    </message>
</context>
<context>
    <name>Repairs</name>
    <message>
        <source>Add a stepping stone</source>
        <translation>Ajouter un appui</translation>
    </message>
    <message>
        <source>Add stepping stones</source>
        <translation>Ajouter des appuis</translation>
    </message>
    <message>
        <source>Put a floor under the start</source>
        <translation>Mettre un sol sous le départ</translation>
    </message>
    <message>
        <source>Shorten the lake</source>
        <translation>Raccourcir le lac</translation>
    </message>
    <message>
        <source>Lengthen the ledge</source>
        <translation>Allonger le rebord</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une marche</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Ajouter des marches</translation>
    </message>
    <message>
        <source>Add a ledge under the coin</source>
        <translation>Ajouter un rebord sous la pièce</translation>
    </message>
    <message>
        <source>Add a wall to kick off</source>
        <translation>Ajouter un mur pour rebondir</translation>
    </message>
    <message>
        <source>Add a way back up</source>
        <translation>Ajouter de quoi remonter</translation>
    </message>
    <message>
        <source>Open the roof</source>
        <translation>Ouvrir le plafond</translation>
    </message>
    <message>
        <source>Open the floor</source>
        <translation>Ouvrir le sol</translation>
    </message>
    <message>
        <source>Lower the wall</source>
        <translation>Abaisser le mur</translation>
    </message>
    <message>
        <source>Open a doorway</source>
        <translation>Percer un passage</translation>
    </message>
    <message>
        <source>Open the gate</source>
        <translation>Ouvrir la grille</translation>
    </message>
    <message>
        <source>Remove the lava</source>
        <translation>Retirer la lave</translation>
    </message>
    <message>
        <source>Remove a fireball</source>
        <translation>Retirer une boule de feu</translation>
    </message>
    <message>
        <source>Remove fireballs</source>
        <translation>Retirer des boules de feu</translation>
    </message>
    <message>
        <source>Remove a monster</source>
        <translation>Retirer un monstre</translation>
    </message>
    <message>
        <source>Remove monsters</source>
        <translation>Retirer des monstres</translation>
    </message>
    <message>
        <source>Clear the locked way</source>
        <translation>Dégager le passage verrouillé</translation>
    </message>
    <message>
        <source>Remove the spikes</source>
        <translation>Retirer les pointes</translation>
    </message>
    <message>
        <source>Remove a cannon</source>
        <translation>Retirer un canon</translation>
    </message>
    <message>
        <source>Remove cannons</source>
        <translation>Retirer des canons</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>there is more text after the end of the replay</source>
        <translation>il reste du texte après la fin du replay</translation>
    </message>
    <message>
        <source>this version of Tilecade reads replays of version 1 only</source>
        <translation>cette version de Tilecade ne lit que les replays de version 1</translation>
    </message>
    <message>
        <source>its level cannot be played: %1</source>
        <translation>son niveau n’est pas jouable&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is not a whole replay: it has no &quot;%1&quot;</source>
        <translation>ce replay est incomplet&#xa0;: il n’a pas de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0</source>
        <translation>&quot;seed&quot; doit être un entier à partir de 0</translation>
    </message>
    <message>
        <source>&quot;inputs&quot; must be a list with one script for each player</source>
        <translation>&quot;inputs&quot; doit être une liste avec un script par joueur</translation>
    </message>
    <message>
        <source>an input script must be text in quotes</source>
        <translation>un script d’entrées doit être un texte entre guillemets</translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message>
        <source>Delete</source>
        <translation>la suppression</translation>
    </message>
    <message>
        <source>The clipboard holds no rows of text</source>
        <translation>Le presse-papiers ne contient aucune ligne de texte</translation>
    </message>
    <message>
        <source>Not pasted: %1</source>
        <translation>Collage impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>le retournement</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>le déplacement</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>l’insertion de lignes</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>l’insertion de colonnes</translation>
    </message>
    <message>
        <source>A level keeps at least one row and one column</source>
        <translation>Un niveau garde au moins une ligne et une colonne</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>la suppression de lignes</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>la suppression de colonnes</translation>
    </message>
    <message>
        <source>A level has only one of those.</source>
        <translation>Un niveau n’en contient qu’un seul.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected. Shift+F fills them with the chosen symbol.</source>
        <translation>
            <numerusform>%n case sélectionnée. Maj+F la remplit avec le symbole choisi.</numerusform>
            <numerusform>%n cases sélectionnées. Maj+F les remplit avec le symbole choisi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned, the selection would not fit the level.</source>
        <translation>Une fois pivotée, la sélection ne tiendrait pas dans le niveau.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotation</translation>
    </message>
</context>
<context>
    <name>SharedLevel</name>
    <message>
        <source>This level is too large for network play; the limit is 1 MiB</source>
        <translation>Ce niveau est trop grand pour le jeu en réseau&#xa0;; la limite est de 1 Mio</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Le niveau</translation>
    </message>
    <message>
        <source>There must be exactly one level</source>
        <translation>Il faut exactement un niveau</translation>
    </message>
</context>
<context>
    <name>SnakeChecks</name>
    <message>
        <source>There is no snake&apos;s head (@)</source>
        <translation>Il n’y a pas de tête de serpent (@)</translation>
    </message>
    <message>
        <source>There is more than one head (@)</source>
        <translation>Il y a plusieurs têtes (@)</translation>
    </message>
    <message>
        <source>The snake is broken: this part does not lead to the head</source>
        <translation>Le serpent est coupé&#xa0;: cette partie ne mène pas à la tête</translation>
    </message>
</context>
<context>
    <name>SnakeImport</name>
    <message>
        <source>&quot;taille&quot; must be 1, 2, 3 or 4</source>
        <translation>&quot;taille&quot; doit valoir 1, 2, 3 ou 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of [x, y]</source>
        <translation>&quot;%1&quot; doit être une liste de [x, y]</translation>
    </message>
    <message>
        <source>%1 is not a cell of the world, which is %2 cells a side</source>
        <translation>%1 n’est pas une case du monde, qui fait %2 cases de côté</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is not beside the cell before it</source>
        <translation>le serpent est coupé&#xa0;: %1 ne touche pas la case précédente</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is on a wall or on the snake itself</source>
        <translation>le serpent est coupé&#xa0;: %1 est sur un mur ou sur le serpent lui-même</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Walls shut away a coin or the exit</source>
        <translation>Des murs isolent une pièce ou la sortie</translation>
    </message>
    <message>
        <source>The bot did not reach the goal; win a test-play to prove it</source>
        <translation>Le robot n’a pas atteint le but&#xa0;; gagnez un essai pour le prouver</translation>
    </message>
    <message>
        <source>The well is too large for the bot; win a test-play to prove it</source>
        <translation>Le puits est trop grand pour le robot&#xa0;; gagnez un essai pour le prouver</translation>
    </message>
    <message>
        <source>Walls shut away the door or a dragon</source>
        <translation>Des murs isolent la porte ou un dragon</translation>
    </message>
    <message>
        <source>The level has no goal, so it is played for points</source>
        <translation>Le niveau n’a pas de but&#xa0;: il se joue aux points</translation>
    </message>
    <message>
        <source>The route that was found did not win when replayed</source>
        <translation>Le parcours trouvé n’a pas gagné une fois rejoué</translation>
    </message>
    <message>
        <source>The bot found no way for two; win a test-play to prove it</source>
        <translation>Le robot n’a pas trouvé de chemin à deux&#xa0;; gagnez un essai pour le prouver</translation>
    </message>
    <message>
        <source>The bot won only with two players; tick &quot;Needs two&quot;, or win a test-play alone</source>
        <translation>Le robot n’a gagné qu’à deux&#xa0;; cochez «&#xa0;À deux&#xa0;» ou gagnez un essai en solo</translation>
    </message>
    <message>
        <source>The bot found no way for one player; win a test-play to prove it</source>
        <translation>Le robot n’a pas trouvé de chemin en solo&#xa0;; gagnez un essai pour le prouver</translation>
    </message>
    <message>
        <source>%1 (taken as empty: %2)</source>
        <translation>%1 (pris pour du vide : %2)</translation>
    </message>
    <message>
        <source>Every move was tried, and none wins</source>
        <translation>Tous les coups ont été essayés, et aucun ne gagne</translation>
    </message>
    <message>
        <source>A route was found, but the time ran out before it was replayed</source>
        <translation>Un parcours a été trouvé, mais le temps a manqué pour le rejouer</translation>
    </message>
</context>
<context>
    <name>SourceText</name>
    <message>
        <source>this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>ce n’est pas du texte UTF-8 ou UTF-16&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>ce commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>%1: line %2, column %3: %4</source>
        <translation>%1&#xa0;: ligne %2, colonne %3&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>StampFile</name>
    <message>
        <source>A stamp can be at most %1 cells wide and high.</source>
        <translation>Un tampon fait au plus %1 cases de large et de haut.</translation>
    </message>
    <message>
        <source>There is room for %1 stamps. Delete one first.</source>
        <translation>Il y a de la place pour %1 tampons. Supprimez-en un d’abord.</translation>
    </message>
</context>
<context>
    <name>TiledExport</name>
    <message>
        <source>the level has more different symbols than a tileset can hold</source>
        <translation>le niveau a plus de symboles différents qu’un jeu de tuiles ne peut en contenir</translation>
    </message>
    <message>
        <source>A map holds one level, and this is the first.</source>
        <translation>Une carte contient un seul niveau&#xa0;: c’est le premier.</translation>
    </message>
</context>
<context>
    <name>TiledProperties</name>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is damaged</source>
        <translation>la propriété &quot;%1&quot; de la carte est endommagée</translation>
    </message>
    <message>
        <source>this map was exported by a newer Tilecade</source>
        <translation>cette carte a été exportée par un Tilecade plus récent</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is not JSON</source>
        <translation>la propriété &quot;%1&quot; de la carte n’est pas du JSON</translation>
    </message>
    <message>
        <source>The map&apos;s property &quot;rows&quot; is left out</source>
        <translation>La propriété &quot;rows&quot; de la carte est ignorée</translation>
    </message>
</context>
<context>
    <name>TmjFormat</name>
    <message>
        <source>line %1: the map&apos;s JSON is damaged or cut short: %2</source>
        <translation>ligne %1&#xa0;: le JSON de la carte est endommagé ou tronqué&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>TmxFormat</name>
    <message>
        <source>this XML file is not a Tiled map</source>
        <translation>ce fichier XML n’est pas une carte Tiled</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>it declares XML entities, which are never expanded</source>
        <translation>il déclare des entités XML, qui ne sont jamais développées</translation>
    </message>
    <message>
        <source>line %1, column %2: the XML is damaged: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: le XML est endommagé&#xa0;: %3</translation>
    </message>
    <message>
        <source>it has more than 500,000 layers, tiles and objects</source>
        <translation>il a plus de 500 000 calques, tuiles et objets</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementCards</name>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Earned %1</source>
        <translation>Obtenu le %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Pas encore obtenu</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1&#xa0;: %2 %3</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementToast</name>
    <message>
        <source>Achievement earned: %1</source>
        <translation>Succès obtenu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Succès obtenu</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementsScreen</name>
    <message>
        <source>Achievements earned</source>
        <translation>Succès obtenus</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Liste des niveaux</translation>
    </message>
    <message>
        <source>Achievements and records</source>
        <translation>Succès et records</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Best times and scores</source>
        <translation>Meilleurs temps et scores</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Obtenus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Earned in your own runs. Test-plays and replays do not count.</source>
        <translation>Obtenus dans vos propres parties. Les essais et les replays ne comptent pas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Niveau gagné&#xa0;: %1 sur %n</numerusform>
            <numerusform>Niveaux gagnés&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Meilleur score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Packs still to read: %1</source>
        <translation>Packs restant à lire&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ActionPad</name>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
</context>
<context>
    <name>tilecade::AdventureMenu</name>
    <message>
        <source>Hero</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Allié</translation>
    </message>
</context>
<context>
    <name>tilecade::ArcadePanel</name>
    <message>
        <source>Next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ArenaHud</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Vite !</translation>
    </message>
</context>
<context>
    <name>tilecade::Autosave</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>Le travail non enregistré n’a pas de copie de secours. %1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be recovered. %1

The file is kept as %2</source>
        <translation>Une partie du travail non enregistré n’a pas pu être récupérée. %1

Le fichier est conservé sous %2</translation>
    </message>
    <message>
        <source>an untitled pack</source>
        <translation>un pack sans titre</translation>
    </message>
    <message>
        <source>Tilecade was not closed properly. It kept your unsaved work on %1 from %2.</source>
        <translation>Tilecade n’a pas été fermé correctement. Il a gardé votre travail non enregistré du %2 sur %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>Backing up your work…</source>
        <translation>Sauvegarde de votre travail…</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Lecture du travail non enregistré…</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be read. %1

It will be tried again at the next start.</source>
        <translation>Impossible de lire un travail non enregistré. %1

Un nouvel essai aura lieu au prochain démarrage.</translation>
    </message>
    <message>
        <source>Tilecade cannot look for unsaved work. %1</source>
        <translation>Tilecade ne peut pas chercher de travail non enregistré. %1</translation>
    </message>
    <message>
        <source>Another copy of Tilecade may still have it open. %1</source>
        <translation>Il est peut-être encore ouvert dans une autre instance de Tilecade. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::BattleMenu</name>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
</context>
<context>
    <name>tilecade::BlocksMenu</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Take back pick %1</source>
        <translation>Retirer le choix %1</translation>
    </message>
    <message>
        <source>Pick the four figures that fall first</source>
        <translation>Choisissez les quatre premières formes</translation>
    </message>
    <message>
        <source>They fall in this order. Click one to take it back.</source>
        <translation>Elles tombent dans cet ordre. Un clic en retire une.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Blocks: %1</source>
        <translation>Blocs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Forme %1</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Saisissez votre nom.</translation>
    </message>
    <message>
        <source>A name has only Latin letters, digits, - and _.</source>
        <translation>Un nom n’a que des lettres sans accent, des chiffres, - et _.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more figure(s).</source>
        <translation>
            <numerusform>Choisissez encore %n forme.</numerusform>
            <numerusform>Choisissez encore %n formes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>Same again</source>
        <translation>Comme avant</translation>
    </message>
</context>
<context>
    <name>tilecade::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Canevas du niveau</translation>
    </message>
    <message>
        <source>This level has no rows, so every game gets a new field, made from its properties.

Press Generate for a field to paint on.</source>
        <translation>Ce niveau n’a pas de lignes&#xa0;: chaque partie reçoit un nouveau terrain, tiré de ses propriétés.

Cliquez sur Générer pour obtenir un terrain où dessiner.</translation>
    </message>
</context>
<context>
    <name>tilecade::CardPage</name>
    <message>
        <source>Level list</source>
        <translation>Liste des niveaux</translation>
    </message>
</context>
<context>
    <name>tilecade::ConnectPage</name>
    <message>
        <source>Only for this computer</source>
        <translation>Pour cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Directe</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Par un relais</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Un port libre</translation>
    </message>
    <message>
        <source>UDP port</source>
        <translation>Port UDP</translation>
    </message>
    <message>
        <source>Host&apos;s address</source>
        <translation>Adresse de l’hôte</translation>
    </message>
    <message>
        <source>Relay&apos;s address</source>
        <translation>Adresse du relais</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>name or name:port</source>
        <translation>nom ou nom:port</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>A relay is a computer that everyone can reach, and that runs &quot;tilecade relay&quot;. The host names a room there, and the others join it.</source>
        <translation>Un relais est un ordinateur que tous peuvent joindre et qui exécute «&#xa0;tilecade relay&#xa0;». L’hôte y nomme un salon, et les autres le rejoignent.</translation>
    </message>
    <message>
        <source>Type the address that the host&apos;s screen shows.</source>
        <translation>Saisissez l’adresse affichée sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Show it under &quot;Games near you&quot;</source>
        <translation>L’afficher dans « Parties à proximité »</translation>
    </message>
    <message>
        <source>Friends on your network will see your game under &quot;Play with friends&quot;. Over the internet, forward the port in your router or use a relay.</source>
        <translation>Vos amis sur ce réseau verront votre partie dans « Jouer entre amis ». Par Internet, redirigez le port sur votre routeur ou utilisez un relais.</translation>
    </message>
</context>
<context>
    <name>tilecade::ControlsPage</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Pour tous</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez…</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>La touche %1 sert à la fois à «&#xa0;%2&#xa0;» et à «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Choose a button, then press its new key. A player who is alone has the keys of players 1 and 2. Gamepads steer the players in the order in which they were plugged in.</source>
        <translation>Choisissez un bouton, puis appuyez sur sa nouvelle touche. Un joueur seul a les touches des joueurs 1 et 2. Les manettes sont attribuées dans l’ordre de leur branchement.</translation>
    </message>
</context>
<context>
    <name>tilecade::DifficultyCurve</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Courbe de difficulté</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>%1, avec une marge de %n pas</numerusform>
            <numerusform>%1, avec une marge de %n pas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::Document</name>
    <message>
        <source>Not changed: %1</source>
        <translation>Modification impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>la suppression du niveau</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>le déplacement du niveau</translation>
    </message>
    <message>
        <source>Raise Format</source>
        <translation>le changement de format</translation>
    </message>
</context>
<context>
    <name>tilecade::DocumentFiles</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 contient des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>Level packs (*.json)</source>
        <translation>Packs de niveaux (*.json)</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels, such as code or comments, and saving would lose that. Choose another name.</source>
        <translation>%1 contient plus qu’un pack de niveaux, par exemple du code ou des commentaires, que l’enregistrement ferait perdre. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Saving will replace those changes.</source>
        <translation>%1 a été modifié par un autre programme. L’enregistrement remplacera ces modifications.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>%1

Your changes are still here. Save As can put them somewhere else.</source>
        <translation>%1

Vos modifications sont toujours là. «&#xa0;Enregistrer sous&#xa0;» peut les placer ailleurs.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Changed by another program, and not reloaded. %1</source>
        <translation>Modifié par un autre programme, et non rechargé. %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has unsaved changes here too.</source>
        <translation>%1 a été modifié par un autre programme, et a aussi des modifications non enregistrées ici.</translation>
    </message>
    <message>
        <source>&amp;Reload the File</source>
        <translation>&amp;Recharger le fichier</translation>
    </message>
    <message>
        <source>&amp;Keep My Version</source>
        <translation>&amp;Garder ma version</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>le rechargement</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed</source>
        <translation>%1, modifié par un autre programme, a été rechargé</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>%1 is back as it was</source>
        <translation>%1 est de retour, inchangé</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>Rechargement de %1…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>A new pack, in a file of its own. Which game is its first level for?

Ctrl+Shift+N adds a level to the open pack instead.</source>
        <translation>Un nouveau pack, dans son propre fichier. Pour quel jeu est son premier niveau ?

Ctrl+Maj+N ajoute plutôt un niveau au pack ouvert.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorFlow</name>
    <message>
        <source>Draw a start for the second player first.</source>
        <translation>Dessinez d’abord un départ pour le deuxième joueur.</translation>
    </message>
    <message>
        <source>Test-play  ·  Esc returns</source>
        <translation>Essai  ·  Échap pour revenir</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorStatus</name>
    <message>
        <source>Drag to erase. Shift-click erases a line.</source>
        <translation>Faites glisser pour effacer. Maj+clic efface une ligne.</translation>
    </message>
    <message>
        <source>Left button fills an area, right empties it.</source>
        <translation>Le bouton gauche remplit une zone, le droit la vide.</translation>
    </message>
    <message>
        <source>Drag a rectangle, with Shift for its outline. The right button erases.</source>
        <translation>Tracez un rectangle, avec Maj pour son contour. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Case %1, %2</translation>
    </message>
    <message>
        <source>Level %1 × %2</source>
        <translation>Niveau %1 × %2</translation>
    </message>
    <message>
        <source>Selected %1 × %2</source>
        <translation>Sélection %1 × %2</translation>
    </message>
    <message>
        <source>Zoom %1%</source>
        <translation>Zoom %1 %</translation>
    </message>
    <message>
        <source>Tracing the test-play…</source>
        <translation>Tracé de l’essai…</translation>
    </message>
    <message>
        <source>Click to put it down, with Shift to paste empty cells too. X and Y flip, Z turns, Esc cancels.</source>
        <translation>Cliquez pour poser, avec Maj pour coller aussi les cases vides. X et Y retournent, Z pivote, Échap annule.</translation>
    </message>
    <message>
        <source>Left button paints, right erases. Shift-click draws a line, C picks a symbol. F1 has more.</source>
        <translation>Clic gauche pour peindre, droit pour effacer. Maj+clic trace une ligne, C prélève un symbole. F1 en dit plus.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. X and Y flip it, Z turns it.</source>
        <translation>Glissez pour sélectionner, puis pour déplacer la sélection. X et Y la retournent, Z la pivote.</translation>
    </message>
    <message>
        <source>Click a cell to select all that are like it.</source>
        <translation>Cliquez sur une case pour sélectionner toutes ses semblables.</translation>
    </message>
    <message>
        <source>Click a cell to paint with its symbol.</source>
        <translation>Cliquez sur une case pour peindre avec son symbole.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorWindow</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Rows as Text</source>
        <translation>Lignes en texte</translation>
    </message>
    <message>
        <source>Cannot test-play. %1</source>
        <translation>Essai impossible. %1</translation>
    </message>
    <message>
        <source>Point at an empty cell to test-play from there.</source>
        <translation>Pointez une case vide pour y commencer l’essai.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Symbol Mapping</source>
        <translation>l’association des symboles</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Difficulty Curve</source>
        <translation>Courbe de difficulté</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lecture du presse-papiers…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Coller des niveaux</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n level(s)</source>
        <translation>
            <numerusform>%n niveau collé</numerusform>
            <numerusform>%n niveaux collés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::FileOpener</name>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Map and Add to My Levels</source>
        <translation>Associer et ajouter à mes niveaux</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Levels and replays</source>
        <translation>Niveaux et replays</translation>
    </message>
    <message>
        <source>From a friend</source>
        <translation>D’un ami</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lecture du presse-papiers…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message>
        <source>There is no level here. Copy a friend&apos;s whole code, which begins with TileCode, and try again.</source>
        <translation>Il n’y a pas de niveau ici. Copiez tout le code de votre ami, qui commence par TileCode, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingCard</name>
    <message>
        <source>Make this easier</source>
        <translation>Rendre plus facile</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>tilecade::FriendsPage</name>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Games near you</source>
        <translation>Parties à proximité</translation>
    </message>
    <message>
        <source>Join by address or room…</source>
        <translation>Rejoindre par adresse ou salon…</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n player(s)</source>
        <translation>
            <numerusform>Jusqu’à %n joueur</numerusform>
            <numerusform>Jusqu’à %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 players</source>
        <translation>Joueurs : %1 sur %2</translation>
    </message>
    <message>
        <source>Another version of Tilecade</source>
        <translation>Une autre version de Tilecade</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Looking…
A game shows up here as soon as somebody on your network hosts one.</source>
        <translation>Recherche…
Une partie apparaît ici dès que quelqu’un en héberge une sur votre réseau.</translation>
    </message>
    <message>
        <source>Another program has UDP port %1, so no games can be found. Join by address.</source>
        <translation>Un autre programme occupe le port UDP %1 : impossible de trouver des parties. Rejoignez par adresse.</translation>
    </message>
    <message>
        <source>Share one keyboard, or play each at your own computer.</source>
        <translation>Autour d’un clavier, ou chacun sur son ordinateur.</translation>
    </message>
</context>
<context>
    <name>tilecade::FrontDoor</name>
    <message>
        <source>Make a level</source>
        <translation>Créer un niveau</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
</context>
<context>
    <name>tilecade::GameMenus</name>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Gold within %1</source>
        <translation>Or en %1</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Liste des niveaux</translation>
    </message>
    <message>
        <source>Watch last run</source>
        <translation>Voir la dernière partie</translation>
    </message>
    <message>
        <source>Watch best run</source>
        <translation>Voir la meilleure partie</translation>
    </message>
    <message>
        <source>Hide ghost</source>
        <translation>Masquer le fantôme</translation>
    </message>
    <message>
        <source>Show ghost</source>
        <translation>Afficher le fantôme</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montrer la solution</translation>
    </message>
    <message>
        <source>Edit this level</source>
        <translation>Modifier ce niveau</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Commandes et son</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Recherche d’un parcours…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>Aucun parcours trouvé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Watch its maker</source>
        <translation>Voir son créateur</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Changer les réglages</translation>
    </message>
    <message>
        <source>New high score!</source>
        <translation>Nouveau meilleur score !</translation>
    </message>
    <message>
        <source>You had help, so this sets no record.</source>
        <translation>Vous avez eu de l’aide : pas de record cette fois.</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Plus rapide que son auteur !</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record !</translation>
    </message>
</context>
<context>
    <name>tilecade::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Won in %1, with help: no record</source>
        <translation>Gagné en %1, avec de l’aide&#xa0;: pas de record</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Nouveau record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Gagné en %1</translation>
    </message>
    <message>
        <source>Won in %1, faster than its maker!</source>
        <translation>Gagné en %1, plus vite que son créateur&#xa0;!</translation>
    </message>
</context>
<context>
    <name>tilecade::GameTile</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Réussi : %1 sur %n niveau</numerusform>
            <numerusform>Réussis : %1 sur %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>tilecade::GamepadPage</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Pas de manette</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same button as &quot;%2&quot;, so it only pauses.</source>
        <translation>«&#xa0;%1&#xa0;» a le même bouton que «&#xa0;%2&#xa0;», qui ne fait donc que mettre en pause.</translation>
    </message>
    <message>
        <source>Jump is for the platformer and Adventure, Action for Bomber and Blocks. In menus, A chooses, B goes back and the shoulder buttons go through every control.</source>
        <translation>Saut sert au jeu de plateforme et à Aventure, Action à Bomber et à Blocs. Dans les menus, A valide, B revient en arrière et les boutons de tranche parcourent tous les éléments.</translation>
    </message>
    <message>
        <source>Gamepads are off, because this copy of Tilecade has no SDL2.</source>
        <translation>Les manettes sont désactivées, car cette copie de Tilecade n’a pas SDL2.</translation>
    </message>
</context>
<context>
    <name>tilecade::HomeScreen</name>
    <message>
        <source>Level editor</source>
        <translation>Éditeur de niveaux</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Meilleure</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Dernière</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Niveau gagné&#xa0;: %1 sur %n</numerusform>
            <numerusform>Niveaux gagnés&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n médaille d’or</numerusform>
            <numerusform>%n médailles d’or</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the pack…</source>
        <translation>Lecture du pack…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Régler</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
</context>
<context>
    <name>tilecade::HostChoices</name>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>tilecade::Hud</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Morts</translation>
    </message>
</context>
<context>
    <name>tilecade::InvitationDialog</name>
    <message>
        <source>From a Friend</source>
        <translation>D’un ami</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Can you beat that?</source>
        <translation>%1. Ferez-vous mieux&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Its maker has cleared %n of them. Can you be faster?</source>
        <translation>
            <numerusform>Son créateur en a réussi %n. Irez-vous plus vite&#xa0;?</numerusform>
            <numerusform>Son créateur en a réussi %n. Irez-vous plus vite&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Garder et jouer</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>tilecade::Joystick</name>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelCardModel</name>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Endless  ·  High score %1</source>
        <translation>Sans fin  ·  Record %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>For two players</source>
        <translation>Pour deux</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>À gagner</translation>
    </message>
    <message>
        <source>%1  ·  Par %2</source>
        <translation>%1  ·  Objectif %2</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Difficulté&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelCards</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelFlow</name>
    <message>
        <source>%1/%2   %3</source>
        <translation>%1/%2   %3</translation>
    </message>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>Ce niveau n’est pas jouable. %1.</translation>
    </message>
    <message>
        <source>&amp;Edit It</source>
        <translation>Le &amp;modifier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelOffer</name>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>Ce niveau n’est pas jouable. %1.</translation>
    </message>
    <message>
        <source>This level has no room for a second player.</source>
        <translation>Ce niveau n’a pas de place pour un second joueur.</translation>
    </message>
</context>
<context>
    <name>tilecade::LobbyPage</name>
    <message>
        <source>Your form</source>
        <translation>Votre personnage</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Pass this on to the others</source>
        <translation>Transmettez ceci aux autres</translation>
    </message>
    <message>
        <source>A game is running. You can play in the next one.</source>
        <translation>Une partie est en cours. Vous pourrez jouer à la suivante.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>En attente du lancement par l’hôte.</translation>
    </message>
    <message>
        <source>Waiting for others to join.</source>
        <translation>En attente d’autres joueurs.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salle d’attente</translation>
    </message>
    <message>
        <source>Room &quot;%1&quot; at %2</source>
        <translation>Salon «&#xa0;%1&#xa0;» sur %2</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Ou&#xa0;: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Attend son tour</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Tell the host when you are ready.</source>
        <translation>Dites à l’hôte quand vous êtes prêt.</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Pas encore prêts : %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Je suis prêt</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Lancer quand même</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
</context>
<context>
    <name>tilecade::MainWindow</name>
    <message>
        <source>%1 – Tilecade</source>
        <translation>%1 – Tilecade</translation>
    </message>
    <message>
        <source>Tilecade</source>
        <translation>Tilecade</translation>
    </message>
</context>
<context>
    <name>tilecade::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
</context>
<context>
    <name>tilecade::NetPlay</name>
    <message>
        <source>%1 has joined</source>
        <translation>%1 a rejoint la partie</translation>
    </message>
    <message>
        <source>Only the host chooses the level</source>
        <translation>Seul l’hôte choisit le niveau</translation>
    </message>
    <message>
        <source>Only the host starts the game</source>
        <translation>Seul l’hôte lance la partie</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 a quitté la partie</translation>
    </message>
</context>
<context>
    <name>tilecade::OnlineMenus</name>
    <message>
        <source>Network game</source>
        <translation>Partie en réseau</translation>
    </message>
    <message>
        <source>No answer from %1…</source>
        <translation>Pas de réponse de %1…</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>L’hôte choisit la suite.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>En attente des autres…</translation>
    </message>
    <message numerus="yes">
        <source>The battle waits up to %n second(s) for those who left.</source>
        <translation>
            <numerusform>Le combat attend les absents pendant %n seconde au plus.</numerusform>
            <numerusform>Le combat attend les absents pendant %n secondes au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour à la salle d’attente</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Commandes et son</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>The game goes on meanwhile.</source>
        <translation>La partie continue pendant ce temps.</translation>
    </message>
    <message>
        <source>Stay for the next game</source>
        <translation>Rester pour la prochaine partie</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>tilecade::PackHeaderDialog</name>
    <message>
        <source>Title and Author of the Pack</source>
        <translation>Titre et auteur du pack</translation>
    </message>
    <message>
        <source>With a title or an author, the file is no longer a bare list of levels, which is all that the original browser game reads.</source>
        <translation>Avec un titre ou un auteur, le fichier n’est plus une simple liste de niveaux, seule forme que lit le jeu d’origine pour navigateur.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Auteur</translation>
    </message>
</context>
<context>
    <name>tilecade::PackLoader</name>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackModel</name>
    <message>
        <source>Rename Level</source>
        <translation>le renommage du niveau</translation>
    </message>
</context>
<context>
    <name>tilecade::PackPanel</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Ajouter un niveau</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>l’ajout du niveau</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>&amp;Dupliquer le niveau</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>la duplication du niveau</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>Re&amp;nommer le niveau</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Supprimer le niveau</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Monter le niveau</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Descendre le niveau</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Niveau précédent</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>A new level in this pack. Which game is it for?</source>
        <translation>Un nouveau niveau dans ce pack. Pour quel jeu ?</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>Copier le niveau</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Coller le niveau</translation>
    </message>
    <message>
        <source>Copying the level…</source>
        <translation>Copie du niveau…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackShelf</name>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Vos packs</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
</context>
<context>
    <name>tilecade::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 Its symbol is %2.</source>
        <translation>%1 Son symbole est %2.</translation>
    </message>
</context>
<context>
    <name>tilecade::PartyMenu</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Joueurs ici</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Host over the network…</source>
        <translation>Héberger en réseau…</translation>
    </message>
</context>
<context>
    <name>tilecade::PlaybackBar</name>
    <message>
        <source>Play or pause the route (K)</source>
        <translation>Lire ou suspendre le parcours (K)</translation>
    </message>
    <message>
        <source>Back to the level as it is drawn (Esc)</source>
        <translation>Revenir au niveau tel qu’il est dessiné (Échap)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Aucun parcours</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
</context>
<context>
    <name>tilecade::ProblemsPanel</name>
    <message>
        <source>Replace look-alikes</source>
        <translation>Remplacer les sosies</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>Replace Look-alikes</source>
        <translation>le remplacement des sosies</translation>
    </message>
    <message>
        <source>%3 (column %1, row %2)</source>
        <translation>%3 (colonne %1, ligne %2)</translation>
    </message>
</context>
<context>
    <name>tilecade::Progress</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>Votre progression n’est pas enregistrée. %1</translation>
    </message>
    <message>
        <source>The progress file is damaged or from a newer version, so progress starts afresh. It is kept as %1</source>
        <translation>Le fichier de progression est endommagé ou vient d’une version plus récente&#xa0;; la progression repart de zéro. Il est conservé sous %1</translation>
    </message>
    <message>
        <source>Your runs are not being saved: cannot write in %1</source>
        <translation>Vos parties ne sont pas enregistrées&#xa0;: impossible d’écrire dans %1</translation>
    </message>
    <message>
        <source>Your new best run is not saved, since the old one may be better. %1</source>
        <translation>Votre nouvelle meilleure partie n’est pas enregistrée, car l’ancienne est peut-être meilleure. %1</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Impossible de verrouiller %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>another copy of Tilecade holds it</source>
        <translation>une autre instance de Tilecade le détient</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>le disque est peut-être plein</translation>
    </message>
    <message>
        <source>Your progress is not saved until its file can be read. %1</source>
        <translation>Votre progression n’est pas enregistrée tant que son fichier est illisible. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::PropertiesForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>la modification de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>At random, or as in 1 3 3 2</source>
        <translation>Au hasard, ou comme 1 3 3 2</translation>
    </message>
</context>
<context>
    <name>tilecade::ReadyCard</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Press one of your keys to start</source>
        <translation>Appuyez sur une de vos touches pour commencer</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Préparez-vous !</translation>
    </message>
</context>
<context>
    <name>tilecade::RecordTable</name>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
</context>
<context>
    <name>tilecade::ReplayBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Avancer ou reculer (← →)</translation>
    </message>
    <message>
        <source>Speed (↑ ↓)</source>
        <translation>Vitesse (↑ ↓)</translation>
    </message>
    <message>
        <source>Take over (T)</source>
        <translation>Prendre la main (T)</translation>
    </message>
    <message>
        <source>Play on from here. Such a run sets no record.</source>
        <translation>Continuer à jouer d’ici. Une telle partie n’établit pas de record.</translation>
    </message>
    <message>
        <source>Save (S)</source>
        <translation>Enregistrer (S)</translation>
    </message>
    <message>
        <source>Save as a replay file</source>
        <translation>Enregistrer dans un fichier de replay</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Fermer (Échap)</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Arrêter de regarder</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
</context>
<context>
    <name>tilecade::ReplayViewer</name>
    <message>
        <source>Seeking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Your turn: press a key to go on from here.</source>
        <translation>À vous&#xa0;: appuyez sur une touche pour continuer d’ici.</translation>
    </message>
    <message>
        <source>Other players follow the replay until their own keys are pressed.</source>
        <translation>Les autres joueurs suivent le replay tant que leurs touches ne sont pas pressées.</translation>
    </message>
    <message>
        <source>My run</source>
        <translation>Ma partie</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replays (*.replay)</translation>
    </message>
    <message>
        <source>Replay saved</source>
        <translation>Replay enregistré</translation>
    </message>
</context>
<context>
    <name>tilecade::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionner le niveau</translation>
    </message>
    <message>
        <source>Cells outside the new size are cut off.</source>
        <translation>Les cases hors de la nouvelle taille sont coupées.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>&amp;Extend the floor and walls</source>
        <translation>&amp;Prolonger le sol et les murs</translation>
    </message>
</context>
<context>
    <name>tilecade::ResultDetails</name>
    <message>
        <source>Score, of %1</source>
        <translation>Score, sur %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>For gold</source>
        <translation>Pour l’or</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>High scores with these settings</source>
        <translation>Meilleurs scores avec ces réglages</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
</context>
<context>
    <name>tilecade::RoundOverlay</name>
    <message>
        <source>Round %1: a draw</source>
        <translation>Manche %1 : égalité</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1 : %2</translation>
    </message>
</context>
<context>
    <name>tilecade::RouteLegend</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>A move&apos;s window is the number of ticks on which it may come and still lead to a win. A second has 60 ticks.</source>
        <translation>La marge d’un geste est le nombre de pas où l’on peut le faire et gagner quand même. Une seconde compte 60 pas.</translation>
    </message>
    <message>
        <source>Without a route, the slider shows how the level moves.</source>
        <translation>Sans parcours, le curseur montre comment le niveau bouge.</translation>
    </message>
    <message>
        <source>The numbers give the order. Move the slider to see the next ones.</source>
        <translation>Les numéros donnent l’ordre. Déplacez le curseur pour voir les suivants.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>The way of the player</source>
        <translation>Le chemin du joueur</translation>
    </message>
    <message>
        <source>Window in ticks:</source>
        <translation>Marge en pas&#xa0;:</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 or fewer</source>
        <translation>%1 ou moins</translation>
    </message>
</context>
<context>
    <name>tilecade::Scoreboard</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n manche gagnée</numerusform>
            <numerusform>%n manches gagnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, sparks or sliding scenery</source>
        <translation>Réduire les animations&#xa0;: ni secousses, ni étincelles, ni décor mobile</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The platformer&apos;s look</source>
        <translation>Style du jeu de plateforme</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Illustré</translation>
    </message>
    <message>
        <source>Classic: flat boxes</source>
        <translation>Classique&#xa0;: carrés unis</translation>
    </message>
    <message>
        <source>%1%, from the next start</source>
        <translation>%1 %, au prochain démarrage</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Taille de l’interface</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>To suit the screen</source>
        <translation>Selon l’écran</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Quick play: no ready screen, and straight on after a win</source>
        <translation>Jeu rapide : pas d’écran de départ, et on enchaîne après une victoire</translation>
    </message>
    <message>
        <source>On-screen controls</source>
        <translation>Commandes à l’écran</translation>
    </message>
    <message>
        <source>When I touch the screen</source>
        <translation>Quand je touche l’écran</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsStore</name>
    <message>
        <source>The default settings are used, and changes are not saved until the file can be read. %1</source>
        <translation>Les paramètres par défaut sont utilisés, et les changements ne sont pas enregistrés tant que le fichier est illisible. %1</translation>
    </message>
    <message>
        <source>The settings file is damaged or from a newer version, so the defaults are used. It is kept as %1</source>
        <translation>Le fichier des paramètres est endommagé ou vient d’une version plus récente&#xa0;; les valeurs par défaut sont utilisées. Il est conservé sous %1</translation>
    </message>
    <message>
        <source>Your settings cannot be saved, so changes last only until you quit. Cannot write %1: %2</source>
        <translation>Vos paramètres ne peuvent pas être enregistrés&#xa0;: les changements ne durent que jusqu’à la fermeture. Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>le disque est peut-être plein</translation>
    </message>
</context>
<context>
    <name>tilecade::ShapesField</name>
    <message>
        <source>Figures</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Click cells to shape a figure. The empty grid starts a new one; clearing a figure removes it.</source>
        <translation>Cliquez sur les cases pour dessiner une forme. La grille vide en commence une&#xa0;; vider une forme la supprime.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ajout</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareDialog</name>
    <message>
        <source>Show in Folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>No file manager answered. The file is %1</source>
        <translation>Aucun gestionnaire de fichiers n’a répondu. Le fichier est %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>All %n level(s)</source>
        <translation>
            <numerusform>Le pack de %n niveau</numerusform>
            <numerusform>Les %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>Copier en code</translation>
    </message>
    <message>
        <source>Paste it into a chat. Your friend copies it and presses Ctrl+V in Tilecade.</source>
        <translation>Collez-le dans un chat. Votre ami le copie et fait Ctrl+V dans Tilecade.</translation>
    </message>
    <message>
        <source>Save as Picture…</source>
        <translation>Enregistrer en image…</translation>
    </message>
    <message>
        <source>This card, with the game inside. Dropped on Tilecade, it plays.</source>
        <translation>Cette carte, avec le jeu dedans. Déposée sur Tilecade, elle se joue.</translation>
    </message>
    <message>
        <source>Export a Web Page…</source>
        <translation>Exporter une page web…</translation>
    </message>
    <message>
        <source>One file that plays in any browser, also on a phone. For the platformer.</source>
        <translation>Un seul fichier pour tout navigateur, même sur téléphone. Jeu de plateforme.</translation>
    </message>
    <message>
        <source>Export a Tiled Map…</source>
        <translation>Exporter une carte Tiled…</translation>
    </message>
    <message>
        <source>This level, to edit in Tiled and open here again.</source>
        <translation>Ce niveau, à modifier dans Tiled puis à rouvrir ici.</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Images (*.png)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Cartes Tiled (*.tmx *.tmj)</translation>
    </message>
    <message>
        <source>Win it yourself, and your run can go along as a ghost</source>
        <translation>Gagnez-le, et votre partie pourra l’accompagner en fantôme</translation>
    </message>
    <message>
        <source>Include the maker&apos;s winning run</source>
        <translation>Joindre la partie gagnante du créateur</translation>
    </message>
    <message numerus="yes">
        <source>Include my %n winning run(s), to race against</source>
        <translation>
            <numerusform>Joindre %n partie gagnante, à battre</numerusform>
            <numerusform>Joindre mes %n parties gagnantes, à battre</numerusform>
        </translation>
    </message>
    <message>
        <source>Include my winning run of %1, to race against</source>
        <translation>Joindre ma partie gagnante en %1, à battre</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Recherche d’un moyen de gagner</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>It is played for points, so there is nothing to prove.</source>
        <translation>Il se joue aux points&#xa0;: il n’y a rien à prouver.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Peut être gagné</translation>
    </message>
    <message>
        <source>A run has won it, so your friend can too.</source>
        <translation>Une partie l’a gagné&#xa0;: votre ami le peut aussi.</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Ne peut pas être gagné</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Non prouvé</translation>
    </message>
    <message>
        <source>Nobody has won this level yet, and it may be impossible. Win it once to be sure.</source>
        <translation>Personne n’a encore gagné ce niveau, et c’est peut-être impossible. Gagnez-le une fois pour en être sûr.</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 sur %2 vérifiés</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) not proven</source>
        <translation>
            <numerusform>%n niveau non prouvé</numerusform>
            <numerusform>%n niveaux non prouvés</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won</source>
        <translation>Tous les niveaux peuvent être gagnés</translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation>Création du code…</translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it fits in a chat message.</source>
        <translation>
            <numerusform>Copié. Avec %Ln caractère, il tient dans un message.</numerusform>
            <numerusform>Copié. Avec %Ln caractères, il tient dans un message.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it is too long for some chats; a picture fits anywhere.</source>
        <translation>
            <numerusform>Copié. Avec %Ln caractère, il est trop long pour certains chats&#xa0;; une image passe partout.</numerusform>
            <numerusform>Copié. Avec %Ln caractères, il est trop long pour certains chats&#xa0;; une image passe partout.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels came from %1. Anything else in that file will be lost.</source>
        <translation>Ces niveaux viennent de %1. Tout le reste de ce fichier sera perdu.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareFlow</name>
    <message>
        <source>Looking for your wins…</source>
        <translation>Recherche de vos victoires…</translation>
    </message>
</context>
<context>
    <name>tilecade::SignField</name>
    <message>
        <source>The sign&apos;s text</source>
        <translation>Le texte du panneau</translation>
    </message>
    <message>
        <source>What does the sign say?</source>
        <translation>Que dit le panneau&#xa0;?</translation>
    </message>
    <message>
        <source>Sign Text</source>
        <translation>le texte du panneau</translation>
    </message>
</context>
<context>
    <name>tilecade::SnakeMenu</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Pommes spéciales</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordures</translation>
    </message>
    <message>
        <source>Start again at once after a crash</source>
        <translation>Recommencer aussitôt après un choc</translation>
    </message>
    <message>
        <source>Steer with %1 or a swipe, and grow as long as you can. A wall, the border or your own body ends the round.</source>
        <translation>Dirigez-vous avec %1 ou d’un balayage, et grandissez le plus possible. Un mur, la bordure ou votre corps met fin à la manche.</translation>
    </message>
</context>
<context>
    <name>tilecade::Stage</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>tilecade::StampMenu</name>
    <message>
        <source>Stamps</source>
        <translation>Tampons</translation>
    </message>
    <message>
        <source>Keep Selection as Stamp…</source>
        <translation>Garder la sélection comme tampon…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Supprimer un tampon</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>Garder comme tampon</translation>
    </message>
    <message>
        <source>What is this stamp called?</source>
        <translation>Comment s’appelle ce tampon ?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now under Tools › Stamps.</source>
        <translation>« %1 » est maintenant dans Outils › Tampons.</translation>
    </message>
</context>
<context>
    <name>tilecade::StandingCard</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
</context>
<context>
    <name>tilecade::StartPage</name>
    <message>
        <source>Achievements and records</source>
        <translation>Succès et records</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Play a friend&apos;s code from the clipboard (Ctrl+V)</source>
        <translation>Jouer le code d’un ami depuis le presse-papiers (Ctrl+V)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Editor: unsaved work</source>
        <translation>Éditeur : travail non enregistré</translation>
    </message>
</context>
<context>
    <name>tilecade::SymbolMapDialog</name>
    <message>
        <source>Map Symbols</source>
        <translation>Associer les symboles</translation>
    </message>
    <message>
        <source>What do this file&apos;s symbols stand for?</source>
        <translation>Que représentent les symboles de ce fichier ?</translation>
    </message>
    <message>
        <source>The likely tiles are already chosen. Your choice holds for every level in the file.</source>
        <translation>Les tuiles probables sont déjà choisies. Votre choix vaut pour tous les niveaux du fichier.</translation>
    </message>
    <message>
        <source>Leave as They Are</source>
        <translation>Laisser tels quels</translation>
    </message>
    <message>
        <source>Known symbols</source>
        <translation>Symboles connus</translation>
    </message>
    <message>
        <source>Unknown symbols</source>
        <translation>Symboles inconnus</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Leave it unknown</source>
        <translation>Laisser inconnu</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Looking at the symbols…</source>
        <translation>Examen des symboles…</translation>
    </message>
    <message>
        <source>Mapping the symbols…</source>
        <translation>Association des symboles…</translation>
    </message>
    <message>
        <source>What do this map&apos;s tiles stand for?</source>
        <translation>Que représentent les tuiles de cette carte&#xa0;?</translation>
    </message>
    <message>
        <source>A tile that has the property &quot;symbol&quot; in Tiled needs no choice here.</source>
        <translation>Une tuile qui a la propriété &quot;symbol&quot; dans Tiled ne demande aucun choix ici.</translation>
    </message>
    <message>
        <source>All that are left unknown</source>
        <translation>Tous ceux qui restent inconnus</translation>
    </message>
</context>
<context>
    <name>tilecade::TestPlayTracer</name>
    <message>
        <source>A win by two does not prove a level that is offered to one player.</source>
        <translation>Une victoire à deux ne prouve pas un niveau proposé en solo.</translation>
    </message>
    <message>
        <source>Your win could not be kept. %1</source>
        <translation>Votre victoire n’a pas pu être conservée. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::TextView</name>
    <message>
        <source>Rows as text</source>
        <translation>Lignes en texte</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>la modification du texte</translation>
    </message>
</context>
<context>
    <name>tilecade::VerdictBar</name>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Ingagnable</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Non prouvé</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Recherche d’un moyen de gagner</translation>
    </message>
    <message>
        <source>Proven for two, in %1</source>
        <translation>Prouvé à deux, en %1</translation>
    </message>
    <message>
        <source>Proven by a run of %1</source>
        <translation>Prouvé en %1</translation>
    </message>
    <message>
        <source>Two can win</source>
        <translation>Gagnable à deux</translation>
    </message>
    <message>
        <source>Proven for one player, in %1</source>
        <translation>Prouvé en solo, en %1</translation>
    </message>
    <message>
        <source>Proven by your own win, in %1</source>
        <translation>Prouvé par votre victoire, en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n piège</numerusform>
            <numerusform>%n pièges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VictoryScreen</name>
    <message>
        <source>Level list</source>
        <translation>Liste des niveaux</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>You have won all of %1. Your best times add up to %2.</source>
        <translation>Vous avez gagné tous les niveaux de «&#xa0;%1&#xa0;». Vos meilleurs temps totalisent %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have reached the end of %1, with %n level(s) still to win.</source>
        <translation>
            <numerusform>Vous êtes au bout de «&#xa0;%1&#xa0;», avec encore %n niveau à gagner.</numerusform>
            <numerusform>Vous êtes au bout de «&#xa0;%1&#xa0;», avec encore %n niveaux à gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Suite&#xa0;: %1</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>Fin du pack</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1, par %2</translation>
    </message>
</context>
<context>
    <name>tilecade::Workspace</name>
    <message>
        <source>Paste</source>
        <translation>le collage</translation>
    </message>
    <message>
        <source>What lay outside the level was left out. Ctrl+R makes the level larger.</source>
        <translation>Ce qui dépassait du niveau a été ignoré. Ctrl+R agrandit le niveau.</translation>
    </message>
</context>
</TS>
