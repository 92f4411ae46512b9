<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AdventureChecks</name>
    <message>
        <source>There is no hero (@)</source>
        <translation>Não há herói (@)</translation>
    </message>
    <message>
        <source>There is no coin (o) and no exit (E), so there is nothing to win</source>
        <translation>Não há moeda (o) nem saída (E), então não há como vencer</translation>
    </message>
    <message>
        <source>There is more than one %1; the first is used</source>
        <translation>Há mais de um %1; vale o primeiro</translation>
    </message>
    <message>
        <source>There is no plate (_), so the gates never open</source>
        <translation>Não há placa (_), então os portões nunca se abrem</translation>
    </message>
    <message>
        <source>A monster with no floor below it is left out</source>
        <translation>Um monstro sem chão embaixo fica de fora</translation>
    </message>
    <message>
        <source>A player who starts here dies whatever they press, until no life is left</source>
        <translation>Quem começa aqui morre, aperte o que apertar, até acabarem as vidas</translation>
    </message>
    <message>
        <source>A player who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>Quem volta a este ponto de retorno morre, aperte o que apertar, até acabarem as vidas</translation>
    </message>
    <message>
        <source>A helper who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>O ajudante que volta a este ponto de retorno morre, aperte o que apertar, até acabarem as vidas</translation>
    </message>
    <message>
        <source>This checkpoint has no floor below it, and there are too many such to check whether a player can return to them</source>
        <translation>Este ponto de retorno não tem chão embaixo, e há muitos assim para verificar se dá para voltar a eles</translation>
    </message>
    <message>
        <source>Teleporter %1 leads nowhere: place a second one</source>
        <translation>O teletransporte %1 não leva a lugar nenhum: coloque um segundo</translation>
    </message>
    <message>
        <source>Teleporter %1 is there more than twice; a pair is two</source>
        <translation>Há mais de dois teletransportes %1; um par tem dois</translation>
    </message>
    <message>
        <source>%1 is never solid, since the level has no %2</source>
        <translation>%1 nunca fica sólido, pois falta na fase: %2</translation>
    </message>
    <message>
        <source>%1 never opens, since the level has no %2</source>
        <translation>%1 nunca se abre, pois falta na fase: %2</translation>
    </message>
    <message>
        <source>%1 has nothing to open</source>
        <translation>%1 não tem o que abrir</translation>
    </message>
    <message>
        <source>This lift has no room to move</source>
        <translation>Este elevador não tem espaço para se mover</translation>
    </message>
    <message>
        <source>This moving platform has no room to move</source>
        <translation>Esta plataforma móvel não tem espaço para se mover</translation>
    </message>
    <message>
        <source>This cannon has no open side to fire to</source>
        <translation>Este canhão não tem lado livre para atirar</translation>
    </message>
    <message>
        <source>This flyer has no room to move</source>
        <translation>Este voador não tem espaço para se mover</translation>
    </message>
    <message>
        <source>Some of &quot;signs&quot; is ignored: it must be a list with one &quot;x&quot;, &quot;y&quot; and &quot;text&quot; for each sign</source>
        <translation>Parte de &quot;signs&quot; é ignorada: deve ser uma lista com um &quot;x&quot;, um &quot;y&quot; e um &quot;text&quot; para cada letreiro</translation>
    </message>
    <message>
        <source>This sign has no text</source>
        <translation>Este letreiro não tem texto</translation>
    </message>
    <message>
        <source>Only the first %1 characters of this sign are shown</source>
        <translation>Só os primeiros %1 caracteres deste letreiro são mostrados</translation>
    </message>
    <message>
        <source>There is a text for a sign here, but no sign (?)</source>
        <translation>Há um texto de letreiro aqui, mas não há letreiro (?)</translation>
    </message>
</context>
<context>
    <name>AdventureProofs</name>
    <message>
        <source>The exit is out of reach, even for two players</source>
        <translation>A saída está fora de alcance, mesmo para dois jogadores</translation>
    </message>
    <message>
        <source>The exit is out of reach for one player</source>
        <translation>A saída está fora de alcance para um jogador</translation>
    </message>
    <message>
        <source>%1; if the level is meant for two, tick &quot;Needs two&quot;</source>
        <translation>%1; se a fase é para dois, marque &quot;Exige dois&quot;</translation>
    </message>
    <message numerus="yes">
        <source>Even two players cannot reach %n coin(s)</source>
        <translation>
            <numerusform>Nem dois jogadores alcançam %n moeda</numerusform>
            <numerusform>Nem dois jogadores alcançam %n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One player alone cannot reach %n coin(s)</source>
        <translation>
            <numerusform>Um jogador sozinho não alcança %n moeda</numerusform>
            <numerusform>Um jogador sozinho não alcança %n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s) to the rest of the level</source>
        <translation>
            <numerusform>Não há volta de %n moeda para o resto da fase</numerusform>
            <numerusform>Não há volta de %n moedas para o resto da fase</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>fastest, %n tick(s): %1</source>
        <translation>
            <numerusform>mais rápida, %n passo: %1</numerusform>
            <numerusform>mais rápida, %n passos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>par: %1 s</source>
        <translation>meta: %1 s</translation>
    </message>
    <message>
        <source>alone as %1: %2</source>
        <translation>sozinho (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>difficulty: %1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>dificuldade: %1, com uma janela de %n passo</numerusform>
            <numerusform>dificuldade: %1, com uma janela de %n passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tight move at %1: %n tick(s)</source>
        <translation>
            <numerusform>movimento apertado em %1: %n passo</numerusform>
            <numerusform>movimento apertado em %1: %n passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gentlest, %n tick(s): %1</source>
        <translation>
            <numerusform>mais tranquila, %n passo: %1</numerusform>
            <numerusform>mais tranquila, %n passos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no traps</source>
        <translation>sem armadilhas</translation>
    </message>
    <message>
        <source>traps: %1</source>
        <translation>armadilhas: %1</translation>
    </message>
    <message>
        <source>no way back from %1 to %2</source>
        <translation>sem caminho de volta de %1 para %2</translation>
    </message>
</context>
<context>
    <name>Blockers</name>
    <message>
        <source>a player in jump boots</source>
        <translation>um jogador com botas de salto</translation>
    </message>
    <message>
        <source>a player on a partner&apos;s head</source>
        <translation>um jogador sobre a cabeça do parceiro</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>o cavaleiro</translation>
    </message>
    <message>
        <source>the fox</source>
        <translation>a raposa</translation>
    </message>
    <message>
        <source>the owl</source>
        <translation>a coruja</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>o jogador</translation>
    </message>
    <message>
        <source>A player starts above nothing safe, and falls to their death.</source>
        <translation>Um jogador começa sem nada seguro embaixo e morre na queda.</translation>
    </message>
    <message>
        <source>There is no way back to the exit from this drop, and it leads to a coin.</source>
        <translation>Esta queda leva a uma moeda, mas dela não há volta para a saída.</translation>
    </message>
    <message>
        <source>Each of these drops leads to a coin, and there is no way back from either.</source>
        <translation>Cada uma destas quedas leva a uma moeda, e de nenhuma há volta.</translation>
    </message>
    <message>
        <source>This fireball leaves no way past.</source>
        <translation>Esta bola de fogo não deixa passagem.</translation>
    </message>
    <message>
        <source>These fireballs leave no way past.</source>
        <translation>Estas bolas de fogo não deixam passagem.</translation>
    </message>
    <message>
        <source>This monster leaves no way past.</source>
        <translation>Este monstro não deixa passagem.</translation>
    </message>
    <message>
        <source>These monsters leave no way past.</source>
        <translation>Estes monstros não deixam passagem.</translation>
    </message>
    <message>
        <source>These fireballs and monsters leave no way past.</source>
        <translation>Estas bolas de fogo e estes monstros não deixam passagem.</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Causa provável: %1</translation>
    </message>
    <message>
        <source>There is nothing to stand on here, and no jump reaches past it.</source>
        <translation>Não há onde pisar aqui, e nenhum pulo chega além.</translation>
    </message>
    <message>
        <source>This gate is open only while someone stands on a plate, which takes a second player.</source>
        <translation>Este portão só fica aberto enquanto alguém pisa numa placa, o que exige um segundo jogador.</translation>
    </message>
    <message>
        <source>This gate never opens, since no plate can be reached.</source>
        <translation>Este portão nunca abre, pois nenhuma placa pode ser alcançada.</translation>
    </message>
    <message>
        <source>This lava blocks the way.</source>
        <translation>Esta lava bloqueia o caminho.</translation>
    </message>
    <message>
        <source>This passage is 1 high; the player needs 2.</source>
        <translation>Esta passagem tem 1 de altura; o jogador precisa de 2.</translation>
    </message>
    <message>
        <source>These walls seal the exit in.</source>
        <translation>Estas paredes isolam a saída.</translation>
    </message>
    <message>
        <source>These walls seal the coin in.</source>
        <translation>Estas paredes isolam a moeda.</translation>
    </message>
    <message>
        <source>This roof blocks the way up.</source>
        <translation>Este teto bloqueia a subida.</translation>
    </message>
    <message>
        <source>This floor blocks the way down.</source>
        <translation>Este chão bloqueia a descida.</translation>
    </message>
    <message>
        <source>This wall blocks the way, and there is no way round it.</source>
        <translation>Esta parede bloqueia o caminho, e não há como contorná-la.</translation>
    </message>
    <message>
        <source>This ledge is %1 high; %2 can jump %3.</source>
        <translation>Esta borda tem %1 de altura; %2 pula %3.</translation>
    </message>
    <message>
        <source>This gap is %1 wide, the very widest that can be jumped here.</source>
        <translation>Este vão tem %1 de largura, o máximo que se pode pular aqui.</translation>
    </message>
    <message numerus="yes">
        <source>This roof leaves %n row(s) free; a jump over this gap of %1 needs %2.</source>
        <translation>
            <numerusform>Este teto deixa %n linha livre; um pulo sobre este vão de %1 precisa de %2.</numerusform>
            <numerusform>Este teto deixa %n linhas livres; um pulo sobre este vão de %1 precisa de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This gap is %1 wide; the widest that can be jumped here is %2.</source>
        <translation>Este vão tem %1 de largura; o máximo que se pode pular aqui é %2.</translation>
    </message>
    <message>
        <source>This exit hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Esta saída está %1 acima do chão; %2 alcança %3.</translation>
    </message>
    <message>
        <source>This coin hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Esta moeda está %1 acima do chão; %2 alcança %3.</translation>
    </message>
    <message>
        <source>This exit is too far from anything to jump from.</source>
        <translation>Esta saída está longe demais de qualquer apoio.</translation>
    </message>
    <message>
        <source>This coin is too far from anything to jump from.</source>
        <translation>Esta moeda está longe demais de qualquer apoio.</translation>
    </message>
    <message>
        <source>These walls seal the goal in.</source>
        <translation>Estas paredes isolam o objetivo.</translation>
    </message>
    <message>
        <source>This lava leaves nowhere to land, and no jump gets across it.</source>
        <translation>Esta lava não deixa onde pousar, e nenhum pulo a atravessa.</translation>
    </message>
    <message>
        <source>This cannon leaves no way past.</source>
        <translation>Este canhão não deixa passagem.</translation>
    </message>
    <message>
        <source>These dangers leave no way past.</source>
        <translation>Estes perigos não deixam passagem.</translation>
    </message>
    <message>
        <source>This never opens, since its key or lever cannot be reached.</source>
        <translation>Isto nunca se abre, pois a chave ou a alavanca está fora de alcance.</translation>
    </message>
    <message>
        <source>These spikes block the way.</source>
        <translation>Estes espinhos bloqueiam o caminho.</translation>
    </message>
    <message>
        <source>These walls seal the key in.</source>
        <translation>Estas paredes isolam a chave.</translation>
    </message>
    <message>
        <source>These walls seal the lever in.</source>
        <translation>Estas paredes isolam a alavanca.</translation>
    </message>
    <message>
        <source>These spikes leave nowhere to land, and no jump gets across them.</source>
        <translation>Estes espinhos não deixam onde pousar, e nenhum pulo os atravessa.</translation>
    </message>
    <message>
        <source>This key hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Esta chave está %1 acima do chão; %2 alcança %3.</translation>
    </message>
    <message>
        <source>This lever hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Esta alavanca está %1 acima do chão; %2 alcança %3.</translation>
    </message>
    <message>
        <source>This key is too far from anything to jump from.</source>
        <translation>Esta chave está longe demais de qualquer apoio.</translation>
    </message>
    <message>
        <source>This lever is too far from anything to jump from.</source>
        <translation>Esta alavanca está longe demais de qualquer apoio.</translation>
    </message>
</context>
<context>
    <name>BlocksChecks</name>
    <message>
        <source>In the option &quot;figures&quot;, figure %1 is %2 x %3, but none may be larger than the well, %4 x %5</source>
        <translation>Na opção &quot;figures&quot;, a peça %1 mede %2 × %3, mas nenhuma pode ser maior que o poço, %4 × %5</translation>
    </message>
    <message>
        <source>This block is where figure %1 enters the well</source>
        <translation>Este bloco está onde a peça %1 entra no poço</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; may only hold numbers from 0 to %2</source>
        <translation>A opção &quot;%1&quot; só aceita números de 0 a %2</translation>
    </message>
</context>
<context>
    <name>BomberChecks</name>
    <message>
        <source>A Bomber field is at most %1 cells a side</source>
        <translation>Um campo de Bomber tem no máximo %1 células de lado</translation>
    </message>
    <message>
        <source>There is no hero (@)</source>
        <translation>Não há herói (@)</translation>
    </message>
    <message>
        <source>There is more than one hero (@); the first is used</source>
        <translation>Há mais de um herói (@); vale o primeiro</translation>
    </message>
    <message>
        <source>There is more than one door (D); the first is used</source>
        <translation>Há mais de uma porta (D); vale a primeira</translation>
    </message>
    <message>
        <source>There are more than %1 bots (b)</source>
        <translation>Há mais de %1 robôs (b)</translation>
    </message>
    <message>
        <source>There is no door (D), and no rival (&amp; or b) to make it a battle</source>
        <translation>Não há porta (D) nem rival (&amp; ou b) para ser uma batalha</translation>
    </message>
    <message>
        <source>A battle has at most four starts (@, &amp; and b)</source>
        <translation>Uma batalha tem no máximo quatro inícios (@, &amp; e b)</translation>
    </message>
    <message>
        <source>Only three other starts (&amp;) are used</source>
        <translation>Só três outros inícios (&amp;) são usados</translation>
    </message>
</context>
<context>
    <name>ButtonDisplay</name>
    <message>
        <source>Buttons held</source>
        <translation>Botões pressionados</translation>
    </message>
</context>
<context>
    <name>CardFormat</name>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>não há memória suficiente para a imagem</translation>
    </message>
    <message>
        <source>the picture&apos;s text unpacks to more than the limit of 64 MiB</source>
        <translation>descompactado, o texto da imagem passa do limite de 64 MiB</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>a imagem está danificada ou incompleta</translation>
    </message>
    <message>
        <source>this picture has no level in it. Some sites strip it from a card: ask for the picture as a file, or for the code</source>
        <translation>esta imagem não contém uma fase. Alguns sites a removem do cartão: peça a imagem como arquivo, ou o código</translation>
    </message>
</context>
<context>
    <name>CardTexts</name>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n fase</numerusform>
            <numerusform>%n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop it in to play</source>
        <translation>Arraste para jogar</translation>
    </message>
</context>
<context>
    <name>CellDecoder</name>
    <message>
        <source>its encoding &quot;%1&quot; is unknown</source>
        <translation>a codificação &quot;%1&quot; é desconhecida</translation>
    </message>
    <message>
        <source>it has %1 cells in place of %2</source>
        <translation>ela tem %1 células em vez de %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>não é possível ler a camada &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>cell %1 is not a tile&apos;s number</source>
        <translation>a célula %1 não é o número de um tile</translation>
    </message>
    <message>
        <source>it holds more cells than its size says</source>
        <translation>ela tem mais células do que o tamanho indica</translation>
    </message>
    <message>
        <source>its compression &quot;%1&quot; is unknown</source>
        <translation>a compressão &quot;%1&quot; é desconhecida</translation>
    </message>
    <message>
        <source>it unpacks to more cells than its size says</source>
        <translation>descompactada, ela tem mais células do que o tamanho indica</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>os dados estão danificados</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Paint</source>
        <translation>pintura</translation>
    </message>
</context>
<context>
    <name>CodeFormat</name>
    <message>
        <source>this code is of version %1, which needs a newer Tilecade</source>
        <translation>este código é da versão %1, que exige um Tilecade mais novo</translation>
    </message>
    <message>
        <source>the code is damaged: a character is mistyped, or a part is missing</source>
        <translation>o código está danificado: há um caractere errado ou falta uma parte</translation>
    </message>
    <message>
        <source>the code is cut short</source>
        <translation>o código está incompleto</translation>
    </message>
    <message>
        <source>the code is cut short: at least %1 of its characters are missing</source>
        <translation>o código está incompleto: faltam pelo menos %1 de seus caracteres</translation>
    </message>
    <message>
        <source>the code holds no pack of levels</source>
        <translation>o código não contém um pacote de fases</translation>
    </message>
    <message>
        <source>the pack in the code</source>
        <translation>o pacote do código</translation>
    </message>
    <message>
        <source>there are more than 100 codes here</source>
        <translation>há mais de 100 códigos aqui</translation>
    </message>
    <message>
        <source>there is no level code here</source>
        <translation>não há código de fase aqui</translation>
    </message>
    <message>
        <source>the code unpacks to more than the limit of 64 MiB</source>
        <translation>descompactado, o código passa do limite de 64 MiB</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; see tilecade --help</source>
        <translation>“%1” não é um comando nem um arquivo; veja tilecade --help</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argumento inesperado: “%1”.</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Falta um nome de arquivo.</translation>
    </message>
    <message>
        <source>%1
Usage: %2</source>
        <translation>%1
Uso: %2</translation>
    </message>
    <message>
        <source>Opens the level list, or a pack or replay.</source>
        <translation>Abre a lista de fases, um pacote ou um replay.</translation>
    </message>
    <message>
        <source>Starts playing.</source>
        <translation>Começa a jogar.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Abre o editor.</translation>
    </message>
    <message>
        <source>Lists the problems; exit 1 if any is an error.</source>
        <translation>Lista os problemas; sai com 1 se algum for um erro.</translation>
    </message>
    <message>
        <source>Runs a script such as &quot;30R 12RU 5-&quot; and prints the state as JSON.</source>
        <translation>Executa um roteiro como &quot;30R 12RU 5-&quot; e mostra o estado em JSON.</translation>
    </message>
    <message>
        <source>Looks for a winning route in each level; exit 1 unless all have one.</source>
        <translation>Procura uma rota vencedora em cada fase; sai com 1 se faltar alguma.</translation>
    </message>
    <message>
        <source>Draws a level.</source>
        <translation>Desenha uma fase.</translation>
    </message>
    <message>
        <source>Runs the room server for network play, on loopback unless told otherwise.</source>
        <translation>Executa o servidor de salas do jogo em rede, por padrão só no loopback.</translation>
    </message>
    <message>
        <source>Tilecade: play, draw and prove grid-game levels.</source>
        <translation>Tilecade: jogue, desenhe e comprove fases de jogos em grade.</translation>
    </message>
    <message>
        <source>Levels count from 1, cells from 0. Exit status: 0 fine, 1 a negative answer or a failed
write, 2 unreadable input or wrong usage.</source>
        <translation>As fases contam a partir de 1, as células de 0. Código de saída: 0 sucesso, 1 resposta negativa
ou falha de gravação, 2 entrada ilegível ou uso incorreto.</translation>
    </message>
    <message>
        <source>Reads any form and writes a pack. - is standard input or output. --map &apos;#=x&apos; replaces a symbol.</source>
        <translation>Lê qualquer forma e grava um pacote. - é a entrada ou a saída padrão. --map &apos;#=x&apos; substitui um símbolo.</translation>
    </message>
    <message>
        <source>Says how hard each level is, or why it cannot be won; exit 1 unless all can be.</source>
        <translation>Diz a dificuldade de cada fase, ou por que é impossível; saída 1 se alguma for.</translation>
    </message>
    <message>
        <source>Looks for the fewest edits that make each level winnable; exit 1 if one stays broken.</source>
        <translation>Procura as menores edições que tornam cada fase possível; saída 1 se alguma continuar impossível.</translation>
    </message>
    <message>
        <source>Prints the pack or one level as a code to share, with a winning run if one is given.</source>
        <translation>Mostra o pacote ou uma fase como código para compartilhar, com uma partida vencedora, se fornecida.</translation>
    </message>
    <message>
        <source>Writes a web page (.html), a card (.png) or a Tiled map (.tmx, .tmj).</source>
        <translation>Grava uma página web (.html), um cartão (.png) ou um mapa do Tiled (.tmx, .tmj).</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>winnable in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable (%n passo): %1</numerusform>
            <numerusform>winnable (%n passos): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the window opens files only, not standard input</source>
        <translation>a janela só abre arquivos, não a entrada padrão</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>%1 at %2, %3: %4</source>
        <translation>%1 em %2, %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n fase</numerusform>
            <numerusform>%n fases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erro</numerusform>
            <numerusform>%n erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>--port must be a number from 0 to 65535, not &quot;%1&quot;</source>
        <translation>--port deve ser um número de 0 a 65535, não “%1”</translation>
    </message>
    <message>
        <source>--listen must be an IPv4 address or a host name, not &quot;%1&quot;</source>
        <translation>--listen deve ser um endereço IPv4 ou um nome de host, não “%1”</translation>
    </message>
    <message>
        <source>cannot listen on %1: the port is in use or not allowed, or the address is not this computer&apos;s</source>
        <translation>não é possível escutar em %1: a porta está em uso ou é proibida, ou o endereço não é deste computador</translation>
    </message>
    <message numerus="yes">
        <source>winnable by two players in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable em dupla (%n passo): %1</numerusform>
            <numerusform>winnable em dupla (%n passos): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>searching: %1 of %2 goals, %3 states tried</source>
        <translation>buscando: %1 de %2 objetivos, estados testados: %3</translation>
    </message>
    <message>
        <source>no repair was found</source>
        <translation>nenhum conserto encontrado</translation>
    </message>
    <message>
        <source>--json and -o - cannot share standard output</source>
        <translation>--json e -o - não podem dividir a saída padrão</translation>
    </message>
    <message>
        <source>--inputs does not win it</source>
        <translation>--inputs não vence a fase</translation>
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
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Level List</source>
        <translation>&amp;Lista de fases</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Inverter na &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Inverter na &amp;vertical</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Limpar seleção</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Fe&amp;rramentas</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borracha</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Pr&amp;eenchimento</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Retângulo</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleção</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Fase</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>redimensionamento</translation>
    </message>
    <message>
        <source>&amp;Crop to Content</source>
        <translation>&amp;Cortar até o conteúdo</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>corte</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>Inserir linha acima</translation>
    </message>
    <message>
        <source>Insert Row Below</source>
        <translation>Inserir linha abaixo</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>Excluir linha</translation>
    </message>
    <message>
        <source>Insert Column Left</source>
        <translation>Inserir coluna à esquerda</translation>
    </message>
    <message>
        <source>Insert Column Right</source>
        <translation>Inserir coluna à direita</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Excluir coluna</translation>
    </message>
    <message>
        <source>&amp;Generate a Field</source>
        <translation>&amp;Gerar um campo</translation>
    </message>
    <message>
        <source>Generate Field</source>
        <translation>geração do campo</translation>
    </message>
    <message>
        <source>Generate for &amp;Every Game</source>
        <translation>Gerar a cada &amp;partida</translation>
    </message>
    <message>
        <source>Generate for every game</source>
        <translation>geração a cada partida</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Gerar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Re&amp;duzir</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>Ajustar à &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grade</translation>
    </message>
    <message>
        <source>&amp;Jump Arc</source>
        <translation>Arco do &amp;pulo</translation>
    </message>
    <message>
        <source>&amp;Winning Route</source>
        <translation>&amp;Rota vencedora</translation>
    </message>
    <message>
        <source>Reachable &amp;Area</source>
        <translation>Área &amp;alcançável</translation>
    </message>
    <message>
        <source>Last &amp;Test-play</source>
        <translation>Último &amp;teste</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Mouse e teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Test-play</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>Test-play  F5</source>
        <translation>Testar  F5</translation>
    </message>
    <message>
        <source>Test-play from &amp;Cursor</source>
        <translation>Testar a partir do &amp;cursor</translation>
    </message>
    <message>
        <source>Test-play with Tw&amp;o</source>
        <translation>Testar com &amp;dois</translation>
    </message>
    <message>
        <source>&amp;Host over the Network…</source>
        <translation>&amp;Hospedar na rede…</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>&amp;Ver solução</translation>
    </message>
    <message>
        <source>&amp;Map Symbols…</source>
        <translation>&amp;Mapear símbolos…</translation>
    </message>
    <message>
        <source>&amp;Blockers and Traps</source>
        <translation>O&amp;bstáculos e armadilhas</translation>
    </message>
    <message>
        <source>Go to Fi&amp;ndings</source>
        <translation>Ir para a a&amp;nálise</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Route</source>
        <translation>&amp;Reproduzir ou pausar a rota</translation>
    </message>
    <message>
        <source>One Tick &amp;Back</source>
        <translation>Um passo para tr&amp;ás</translation>
    </message>
    <message>
        <source>One Tick O&amp;n</source>
        <translation>Um passo à &amp;frente</translation>
    </message>
    <message>
        <source>&amp;Paths and Links</source>
        <translation>Trajetos e &amp;ligações</translation>
    </message>
    <message>
        <source>&amp;Pack Title and Author…</source>
        <translation>&amp;Título e autor do pacote…</translation>
    </message>
    <message>
        <source>Change Title and Author</source>
        <translation>Alterar título e autor</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Compartil&amp;har…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Novo pacote…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar à direita</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar à esquerda</translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation>Preencher a seleção</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>Selecionar iguais</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Conta-gotas</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Espelhar esquerda e direita</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Espelhar em cima e embaixo</translation>
    </message>
    <message>
        <source>Camera Frame</source>
        <translation>Quadro da câmera</translation>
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
        <translation>Com o mouse
O botão esquerdo pinta e o direito apaga. C pega um símbolo.
Espaço ou o botão do meio move a vista, e Ctrl+roda dá zoom.

Com o teclado
Os números escolhem um símbolo, e as setas movem o cursor.
Enter pinta e Backspace apaga; segure um deles para arrastar com as setas.
Shift+setas seleciona, e Ctrl+setas move a seleção.
Tab vai aos painéis, e Esc volta ao desenho.

Os menus mostram as outras teclas.</translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não é possível ler %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 não é uma pasta</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>o disco é somente leitura</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>a pasta %1 é somente leitura</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>o arquivo é somente leitura</translation>
    </message>
    <message>
        <source>it belongs to another user, and in the sticky folder %1 only a file&apos;s owner may replace it</source>
        <translation>ele pertence a outro usuário, e na pasta %1, que tem o sticky bit, só o dono de um arquivo pode substituí-lo</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Looking closer…</source>
        <translation>Olhando mais de perto…</translation>
    </message>
    <message>
        <source>Looking for repairs…</source>
        <translation>Procurando consertos…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Why it cannot be won</source>
        <translation>Por que é impossível</translation>
    </message>
    <message>
        <source>Where the search got stuck</source>
        <translation>Onde a busca parou</translation>
    </message>
    <message>
        <source>What would fix it</source>
        <translation>O que resolveria</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s)</source>
        <translation>
            <numerusform>Altera %n célula</numerusform>
            <numerusform>Altera %n células</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players can win it as it is.</source>
        <translation>Dois jogadores conseguem vencê-la como está.</translation>
    </message>
    <message>
        <source>Offer to Two</source>
        <translation>oferta para dois</translation>
    </message>
    <message>
        <source>No small change was found that makes it winnable.</source>
        <translation>Não foi encontrada uma pequena mudança que a torne possível.</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Press the action button</source>
        <translation>Apertar o botão de ação</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Ir para a esquerda</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Ir para a direita</translation>
    </message>
    <message>
        <source>Press Down</source>
        <translation>Apertar para baixo</translation>
    </message>
    <message>
        <source>Stop running</source>
        <translation>Parar de correr</translation>
    </message>
    <message>
        <source>Let go of Jump</source>
        <translation>Soltar o pulo</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jogador %1: %2</translation>
    </message>
    <message>
        <source>Looking for an easier way…</source>
        <translation>Procurando um jeito mais fácil…</translation>
    </message>
    <message>
        <source>No small change was found that makes this move easier.</source>
        <translation>Não foi encontrada uma pequena mudança que facilite este movimento.</translation>
    </message>
    <message>
        <source>How hard it is</source>
        <translation>Qual a dificuldade</translation>
    </message>
    <message>
        <source>No move needs timing: each may come at any moment within a second.</source>
        <translation>Nenhum movimento exige precisão: cada um deixa um segundo inteiro.</translation>
    </message>
    <message>
        <source>Where a player gets stuck</source>
        <translation>Onde o jogador fica preso</translation>
    </message>
    <message>
        <source>A player who gets here can no longer win.</source>
        <translation>Quem chega aqui não consegue mais vencer.</translation>
    </message>
    <message numerus="yes">
        <source>From here there is no way back to %n coin(s).</source>
        <translation>
            <numerusform>Daqui não há volta para %n moeda.</numerusform>
            <numerusform>Daqui não há volta para %n moedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point of no return</source>
        <translation>Ponto sem volta</translation>
    </message>
    <message>
        <source>Gentlest route</source>
        <translation>Rota tranquila</translation>
    </message>
    <message>
        <source>Fastest route</source>
        <translation>Rota mais rápida</translation>
    </message>
    <message>
        <source>Your own win</source>
        <translation>Sua vitória</translation>
    </message>
    <message>
        <source>A way to win</source>
        <translation>Um jeito de vencer</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Como se joga</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n numbered step(s)</source>
        <translation>
            <numerusform>%1, em %n etapa numerada</numerusform>
            <numerusform>%1, em %n etapas numeradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Suggested par: %1 s</source>
        <translation>Meta sugerida: %1 s</translation>
    </message>
    <message>
        <source>That is the level&apos;s par.</source>
        <translation>Essa é a meta da fase.</translation>
    </message>
    <message>
        <source>The level has none yet.</source>
        <translation>A fase ainda não tem.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Definir</translation>
    </message>
    <message>
        <source>Set Par</source>
        <translation>definição da meta</translation>
    </message>
    <message>
        <source>Can win: %1</source>
        <translation>Consegue vencer: %1</translation>
    </message>
    <message>
        <source>Cannot win: %1</source>
        <translation>Não consegue vencer: %1</translation>
    </message>
    <message>
        <source>Not proven: %1</source>
        <translation>Não provado: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sozinho</translation>
    </message>
    <message>
        <source>One player can win</source>
        <translation>Um jogador consegue vencer</translation>
    </message>
    <message>
        <source>No win by one player was found</source>
        <translation>Nenhuma vitória de um só jogador foi encontrada</translation>
    </message>
    <message>
        <source>One player cannot win</source>
        <translation>Um jogador não consegue vencer</translation>
    </message>
    <message>
        <source>%1, further left</source>
        <translation>%1, mais à esquerda</translation>
    </message>
    <message>
        <source>%1, further right</source>
        <translation>%1, mais à direita</translation>
    </message>
    <message>
        <source>%1, higher up</source>
        <translation>%1, mais acima</translation>
    </message>
    <message>
        <source>%1, lower down</source>
        <translation>%1, mais abaixo</translation>
    </message>
    <message>
        <source>Make it a level for two</source>
        <translation>Tornar uma fase para dois</translation>
    </message>
    <message numerus="yes">
        <source>You have %n tick(s) to get it right, %1 into the run</source>
        <translation>
            <numerusform>Você tem %n passo para acertar, aos %1</numerusform>
            <numerusform>Você tem %n passos para acertar, aos %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tick(s) to get it right</source>
        <translation>
            <numerusform>%1: %n passo para acertar</numerusform>
            <numerusform>%1: %n passos para acertar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n tick(s) to get it right</source>
        <translation>
            <numerusform>Deixa %n passo para acertar</numerusform>
            <numerusform>Deixa %n passos para acertar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest move leaves %1 ms to get it right, which is %n tick(s).</source>
        <translation>
            <numerusform>O movimento mais difícil deixa %1 ms para acertar, ou %n passo.</numerusform>
            <numerusform>O movimento mais difícil deixa %1 ms para acertar, ou %n passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nowhere: there is always a way on.</source>
        <translation>Em lugar nenhum: sempre há como seguir.</translation>
    </message>
    <message>
        <source>No trap turned up, but there could still be one.</source>
        <translation>Nenhuma armadilha apareceu, mas ainda pode haver uma.</translation>
    </message>
    <message>
        <source>A trap in column %1, row %2</source>
        <translation>Uma armadilha na coluna %1, linha %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, changing buttons %n time(s)</source>
        <translation>
            <numerusform>%1, trocando de botão %n vez</numerusform>
            <numerusform>%1, trocando de botão %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Its par is %1 s now.</source>
        <translation>A meta atual é de %1 s.</translation>
    </message>
</context>
<context>
    <name>FormatDialog</name>
    <message>
        <source>Use the Maker&apos;s Pieces</source>
        <translation>Usar as peças de construção</translation>
    </message>
    <message>
        <source>This piece needs level format %1. These symbols of your level play as empty now, and would come alive in it:</source>
        <translation>Esta peça precisa do formato de fase %1. Estes símbolos da sua fase valem como vazio agora, e nele ganhariam vida:</translation>
    </message>
    <message>
        <source>Bring Them to &amp;Life</source>
        <translation>Dar &amp;vida a eles</translation>
    </message>
    <message>
        <source>&amp;Erase Them</source>
        <translation>&amp;Apagá-los</translation>
    </message>
    <message>
        <source>Symbols that would come alive</source>
        <translation>Símbolos que ganhariam vida</translation>
    </message>
    <message numerus="yes">
        <source>%1 becomes %2: %n cell(s), the first at %3, %4</source>
        <translation>
            <numerusform>%1 vira %2: %n célula, em %3, %4</numerusform>
            <numerusform>%1 vira %2: %n células, a primeira em %3, %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gamepads</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jogando com um gamepad</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Resta %n</numerusform>
            <numerusform>Restam %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Herói</translation>
    </message>
    <message>
        <source>Where the first player starts.</source>
        <translation>Onde o primeiro jogador começa.</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ajudante</translation>
    </message>
    <message>
        <source>Where the second player starts. Beside the hero if there is none.</source>
        <translation>Onde o segundo jogador começa. Se não houver, ao lado do herói.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Can be jumped through from below.</source>
        <translation>Pode ser atravessada pulando por baixo.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstro</translation>
    </message>
    <message>
        <source>Turns at walls and edges. Kills from the side, and dies when stomped.</source>
        <translation>Dá meia-volta em paredes e beiradas. Mata pelo lado e morre ao ser pisado.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portão</translation>
    </message>
    <message>
        <source>Solid unless a plate is pressed.</source>
        <translation>Fechado, a menos que uma placa esteja pressionada.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Opens on the last coin. One player who reaches it wins for both.</source>
        <translation>Abre com a última moeda. Um jogador que a alcança vence pelos dois.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ponto de retorno</translation>
    </message>
    <message>
        <source>A player who dies returns to the last one touched.</source>
        <translation>Quem morre volta ao último que foi tocado.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>One more life for the team.</source>
        <translation>Mais uma vida para a equipe.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Speed boots</source>
        <translation>Botas velozes</translation>
    </message>
    <message>
        <source>Run half as fast again for ten seconds.</source>
        <translation>Corra 50% mais rápido por dez segundos.</translation>
    </message>
    <message>
        <source>Jump boots</source>
        <translation>Botas de salto</translation>
    </message>
    <message>
        <source>Jump five cells high for ten seconds.</source>
        <translation>Pule cinco células de altura por dez segundos.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Needs two</source>
        <translation>Exige dois</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Run: ← →    Jump: ↑ or Space    Crouch: ↓</source>
        <translation>Correr: ← →    Pular: ↑ ou Espaço    Agachar: ↓</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavaleiro</translation>
    </message>
    <message>
        <source>Tall and sure-footed</source>
        <translation>Alto e de passo firme</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Small and fast, but slow to stop</source>
        <translation>Pequena e veloz, mas demora a parar</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Slow, jumps highest and glides</source>
        <translation>Lenta, pula mais alto e plana</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Shift: ↑ ↓    Turn: ←
Faster: →    Drop: Space</source>
        <translation>Mover: ↑ ↓    Girar: ←
Acelerar: →    Soltar: Espaço</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>A cell that is filled from the start.</source>
        <translation>Uma célula preenchida desde o início.</translation>
    </message>
    <message>
        <source>Step, ms</source>
        <translation>Passo, ms</translation>
    </message>
    <message>
        <source>Goal, lines</source>
        <translation>Meta, linhas</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potência</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Dragões</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robôs</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Stops walkers and blasts.</source>
        <translation>Detém quem anda e as explosões.</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>A blast destroys it, and stops there.</source>
        <translation>Uma explosão a destrói e para ali.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Lies under earth, and opens when no dragon or bot is left. A field without one is a battle.</source>
        <translation>Fica sob a terra e abre quando não resta dragão nem robô. Um campo sem porta é uma batalha.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Wanders about and eats players.</source>
        <translation>Vagueia e devora jogadores.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Digs, collects bonuses and bombs players.</source>
        <translation>Cava, pega bônus e bombardeia jogadores.</translation>
    </message>
    <message>
        <source>Other start</source>
        <translation>Outro início</translation>
    </message>
    <message>
        <source>Where another player starts. In a battle, a bot may take it.</source>
        <translation>Onde outro jogador começa. Em uma batalha, um robô pode ocupá-lo.</translation>
    </message>
    <message>
        <source>Bomb bonus</source>
        <translation>Bônus de bomba</translation>
    </message>
    <message>
        <source>Lies under earth. One more bomb at a time.</source>
        <translation>Fica sob a terra. Mais uma bomba por vez.</translation>
    </message>
    <message>
        <source>Power bonus</source>
        <translation>Bônus de potência</translation>
    </message>
    <message>
        <source>Lies under earth. Blasts reach one cell further.</source>
        <translation>Fica sob a terra. As explosões vão uma célula mais longe.</translation>
    </message>
    <message>
        <source>Life bonus</source>
        <translation>Bônus de vida</translation>
    </message>
    <message>
        <source>Lies under earth. One more life.</source>
        <translation>Fica sob a terra. Mais uma vida.</translation>
    </message>
    <message>
        <source>Bot step, ms</source>
        <translation>Passo robô, ms</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Bomb bonuses</source>
        <translation>Bônus bomba</translation>
    </message>
    <message>
        <source>Power bonuses</source>
        <translation>Bônus potência</translation>
    </message>
    <message>
        <source>Life bonuses</source>
        <translation>Bônus vida</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Walk: arrows or W A S D    Bomb: Space</source>
        <translation>Andar: setas ou W A S D    Bomba: Espaço</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Campina</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Caverna</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Cidadela</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Par, seconds</source>
        <translation>Meta, s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Solid. The player stands on it, slides down it and kicks off it.</source>
        <translation>Sólida. O jogador pisa, desliza e toma impulso nela.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Deadly to touch.</source>
        <translation>Mortal ao toque.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>Taking the last one wins the level.</source>
        <translation>Pegar a última vence a fase.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Where the run starts. Needs a free cell above it.</source>
        <translation>Onde a partida começa. Precisa de uma célula livre acima.</translation>
    </message>
    <message>
        <source>Horizontal fireball</source>
        <translation>Bola de fogo ↔</translation>
    </message>
    <message>
        <source>Flies left and right between obstacles.</source>
        <translation>Vai e volta para os lados entre obstáculos.</translation>
    </message>
    <message>
        <source>Vertical fireball</source>
        <translation>Bola de fogo ↕</translation>
    </message>
    <message>
        <source>Flies down and up between obstacles.</source>
        <translation>Desce e sobe entre obstáculos.</translation>
    </message>
    <message>
        <source>Fire rain</source>
        <translation>Chuva de fogo</translation>
    </message>
    <message>
        <source>Falls, and starts again from its cell.</source>
        <translation>Cai e recomeça da sua célula.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Correr: ← → ou A D    Pular: ↑, W ou Espaço</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Deadly to run into.</source>
        <translation>Bater nela é mortal.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Cobrinha</translation>
    </message>
    <message>
        <source>Drag from the head to the tail to draw it.</source>
        <translation>Arraste da cabeça até a cauda para desenhá-la.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>One point, and you grow by one.</source>
        <translation>Um ponto, e você cresce uma célula.</translation>
    </message>
    <message>
        <source>Inverse apple</source>
        <translation>Maçã da virada</translation>
    </message>
    <message>
        <source>The same, but it turns you left or right.</source>
        <translation>O mesmo, mas vira você para a esquerda ou a direita.</translation>
    </message>
    <message>
        <source>Bug apple</source>
        <translation>Maçã bichada</translation>
    </message>
    <message>
        <source>The same, but your head jumps somewhere else.</source>
        <translation>O mesmo, mas sua cabeça salta para outro lugar.</translation>
    </message>
    <message>
        <source>Rainbow apple</source>
        <translation>Maçã arco-íris</translation>
    </message>
    <message>
        <source>Costs a point and a length. For four seconds you fade, and pass through walls and yourself.</source>
        <translation>Custa um ponto e uma célula. Por quatro segundos você fica transparente e atravessa paredes e o próprio corpo.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Maçãs</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Do desenho</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Maçãs especiais</translation>
    </message>
    <message>
        <source>Steer: arrows or a swipe
Pause: Space</source>
        <translation>Guiar: setas ou deslize
Pausa: Espaço</translation>
    </message>
    <message>
        <source>Off the Mark</source>
        <translation>Pontapé inicial</translation>
    </message>
    <message>
        <source>Win a level of the platformer.</source>
        <translation>Vença uma fase do jogo de plataforma.</translation>
    </message>
    <message>
        <source>Deep Pockets</source>
        <translation>Bolsos cheios</translation>
    </message>
    <message>
        <source>Collect 500 coins.</source>
        <translation>Pegue 500 moedas.</translation>
    </message>
    <message>
        <source>Over the Hills</source>
        <translation>Além das colinas</translation>
    </message>
    <message>
        <source>Win every level of Sunny Meadow.</source>
        <translation>Vença todas as fases da Campina Ensolarada.</translation>
    </message>
    <message>
        <source>Out of the Fire</source>
        <translation>Saindo do fogo</translation>
    </message>
    <message>
        <source>Win every level of Ember Caverns.</source>
        <translation>Vença todas as fases das Cavernas em Brasa.</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>No topo do mundo</translation>
    </message>
    <message>
        <source>Win every level of Sky Citadel.</source>
        <translation>Vença todas as fases da Cidadela Celeste.</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Corrida do ouro</translation>
    </message>
    <message>
        <source>Win gold on 12 levels of the campaign.</source>
        <translation>Ganhe ouro em 12 fases da campanha.</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Uma maçã por dia</translation>
    </message>
    <message>
        <source>Eat 365 apples.</source>
        <translation>Coma 365 maçãs.</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Salada de frutas</translation>
    </message>
    <message>
        <source>Eat all four kinds of apple in one round.</source>
        <translation>Coma os quatro tipos de maçã em uma rodada.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>O longo caminho</translation>
    </message>
    <message>
        <source>Score 40 in one round.</source>
        <translation>Faça 40 pontos em uma rodada.</translation>
    </message>
    <message>
        <source>Snake Charmer</source>
        <translation>Encantador de cobras</translation>
    </message>
    <message>
        <source>Win every Snake level that has a goal.</source>
        <translation>Vença todas as fases de Cobrinha que têm meta.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Limpeza geral</translation>
    </message>
    <message>
        <source>Clear 100 lines.</source>
        <translation>Elimine 100 linhas.</translation>
    </message>
    <message>
        <source>Four at a Blow</source>
        <translation>Quatro de uma vez</translation>
    </message>
    <message>
        <source>Clear four lines with one figure.</source>
        <translation>Elimine quatro linhas com uma peça.</translation>
    </message>
    <message>
        <source>Steady Hands</source>
        <translation>Mãos firmes</translation>
    </message>
    <message>
        <source>Clear 25 lines in one round.</source>
        <translation>Elimine 25 linhas em uma rodada.</translation>
    </message>
    <message>
        <source>Perfect Fit</source>
        <translation>Encaixe perfeito</translation>
    </message>
    <message>
        <source>Win every Blocks level that has a goal.</source>
        <translation>Vença todas as fases de Blocos que têm meta.</translation>
    </message>
    <message>
        <source>Dragon Slayer</source>
        <translation>Matador de dragões</translation>
    </message>
    <message>
        <source>Blow up 50 dragons.</source>
        <translation>Exploda 50 dragões.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reação em cadeia</translation>
    </message>
    <message>
        <source>Set off three of your bombs at once.</source>
        <translation>Detone três das suas bombas de uma vez.</translation>
    </message>
    <message>
        <source>Last One Standing</source>
        <translation>O último de pé</translation>
    </message>
    <message>
        <source>Win a battle.</source>
        <translation>Vença uma batalha.</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>A última porta</translation>
    </message>
    <message>
        <source>Win every level of the Bomber campaign.</source>
        <translation>Vença todas as fases da campanha de Bomber.</translation>
    </message>
    <message>
        <source>Heavy Feet</source>
        <translation>Pé pesado</translation>
    </message>
    <message>
        <source>Stomp 30 monsters.</source>
        <translation>Pise em 30 monstros.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Juntos é melhor</translation>
    </message>
    <message>
        <source>Win a level with two players.</source>
        <translation>Vença uma fase com dois jogadores.</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Ida e volta</translation>
    </message>
    <message>
        <source>Win every level of Adventure.</source>
        <translation>Vença todas as fases de Aventura.</translation>
    </message>
    <message>
        <source>Winning Habit</source>
        <translation>Hábito de vencer</translation>
    </message>
    <message>
        <source>Win 50 times.</source>
        <translation>Vença 50 vezes.</translation>
    </message>
    <message>
        <source>Never Give Up</source>
        <translation>Nunca desista</translation>
    </message>
    <message>
        <source>Lose 100 times, and keep playing.</source>
        <translation>Perca 100 vezes e continue jogando.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Polivalente</translation>
    </message>
    <message>
        <source>Win a built-in level in three different games.</source>
        <translation>Vença uma fase incluída em três jogos diferentes.</translation>
    </message>
    <message>
        <source>Sunny Meadow</source>
        <translation>Campina Ensolarada</translation>
    </message>
    <message>
        <source>Ember Caverns</source>
        <translation>Cavernas em Brasa</translation>
    </message>
    <message>
        <source>Sky Citadel</source>
        <translation>Cidadela Celeste</translation>
    </message>
    <message>
        <source>Bomber Battles</source>
        <translation>Batalhas</translation>
    </message>
    <message>
        <source>For generating a field:</source>
        <translation>Para gerar um campo:</translation>
    </message>
    <message>
        <source>left</source>
        <translation>restantes</translation>
    </message>
    <message>
        <source>Frost Peaks</source>
        <translation>Picos Gelados</translation>
    </message>
    <message>
        <source>The Clockworks</source>
        <translation>A Relojoaria</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Clockworks</source>
        <translation>Relojoaria</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Perigos</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Moving ground</source>
        <translation>Chão móvel</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Chaves e fechaduras</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>Teletransportes</translation>
    </message>
    <message>
        <source>The team keeps it, and it opens every lock of its shape.</source>
        <translation>Fica com a equipe e abre todas as fechaduras do seu formato.</translation>
    </message>
    <message>
        <source>Solid until it is touched with its key.</source>
        <translation>Sólida até ser tocada com a sua chave.</translation>
    </message>
    <message>
        <source>Leads to the other one with its number. Place exactly two.</source>
        <translation>Leva ao outro de mesmo número. Coloque exatamente dois.</translation>
    </message>
    <message>
        <source>Opens every gate of its kind while a player stands on it.</source>
        <translation>Abre todos os portões do seu tipo enquanto um jogador está sobre ela.</translation>
    </message>
    <message>
        <source>Takes one hit from anything but lava.</source>
        <translation>Aguenta um golpe de qualquer coisa, menos lava.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Espinhos</translation>
    </message>
    <message>
        <source>Stick to the wall that they touch. A shield takes the hit.</source>
        <translation>Prendem-se à parede que tocam. O escudo aguenta o golpe.</translation>
    </message>
    <message>
        <source>Spiked walker</source>
        <translation>Andarilho espinhoso</translation>
    </message>
    <message>
        <source>A monster that cannot be stomped.</source>
        <translation>Um monstro que não pode ser pisado.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Voador</translation>
    </message>
    <message>
        <source>Patrols its row between walls. Stomp it for a bounce.</source>
        <translation>Patrulha a sua linha entre paredes. Pise nele para quicar.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canhão</translation>
    </message>
    <message>
        <source>A solid block that fires along its row every 2.5 seconds.</source>
        <translation>Um bloco sólido que atira pela sua linha a cada 2,5 segundos.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Throws a player 7 cells up, or 9 with jump held.</source>
        <translation>Lança o jogador a 7 células de altura, ou 9 segurando o pulo.</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Bloco frágil</translation>
    </message>
    <message>
        <source>Falls half a second after a player steps on it, and returns after three.</source>
        <translation>Cai meio segundo depois de pisado e volta depois de três.</translation>
    </message>
    <message>
        <source>Left conveyor</source>
        <translation>Esteira para a esquerda</translation>
    </message>
    <message>
        <source>Carries players and monsters to the left.</source>
        <translation>Leva jogadores e monstros para a esquerda.</translation>
    </message>
    <message>
        <source>Right conveyor</source>
        <translation>Esteira para a direita</translation>
    </message>
    <message>
        <source>Carries players and monsters to the right.</source>
        <translation>Leva jogadores e monstros para a direita.</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plataforma móvel</translation>
    </message>
    <message>
        <source>Sets off to the right and turns at walls. A run of them moves as one.</source>
        <translation>Parte para a direita e volta nas paredes. Uma fileira se move junta.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Elevador</translation>
    </message>
    <message>
        <source>Sets off upwards and turns at walls. A run of them moves as one.</source>
        <translation>Parte para cima e volta nas paredes. Uma fileira se move junta.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Letreiro</translation>
    </message>
    <message>
        <source>Shows its text to a player who is near. Click it to type.</source>
        <translation>Mostra o texto a quem chega perto. Clique nele para digitar.</translation>
    </message>
    <message>
        <source>Round plate</source>
        <translation>Placa redonda</translation>
    </message>
    <message>
        <source>Opens every round gate while a player stands on it.</source>
        <translation>Abre todos os portões redondos enquanto um jogador está sobre ela.</translation>
    </message>
    <message>
        <source>Round gate</source>
        <translation>Portão redondo</translation>
    </message>
    <message>
        <source>Solid unless a round plate is pressed.</source>
        <translation>Fechado, a menos que uma placa redonda esteja pressionada.</translation>
    </message>
    <message>
        <source>Square plate</source>
        <translation>Placa quadrada</translation>
    </message>
    <message>
        <source>Opens every square gate while a player stands on it.</source>
        <translation>Abre todos os portões quadrados enquanto um jogador está sobre ela.</translation>
    </message>
    <message>
        <source>Square gate</source>
        <translation>Portão quadrado</translation>
    </message>
    <message>
        <source>Solid unless a square plate is pressed.</source>
        <translation>Fechado, a menos que uma placa quadrada esteja pressionada.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Alavanca</translation>
    </message>
    <message>
        <source>Walk into it to swap the two kinds of lever block.</source>
        <translation>Passe por ela para trocar os dois tipos de bloco de alavanca.</translation>
    </message>
    <message>
        <source>Solid lever block</source>
        <translation>Bloco de alavanca sólido</translation>
    </message>
    <message>
        <source>Starts solid. A lever opens it.</source>
        <translation>Começa sólido. Uma alavanca o abre.</translation>
    </message>
    <message>
        <source>Open lever block</source>
        <translation>Bloco de alavanca aberto</translation>
    </message>
    <message>
        <source>Starts open. A lever makes it solid.</source>
        <translation>Começa aberto. Uma alavanca o torna sólido.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Chave vermelha</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Chave azul</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Chave amarela</translation>
    </message>
    <message>
        <source>Red lock</source>
        <translation>Fechadura vermelha</translation>
    </message>
    <message>
        <source>Blue lock</source>
        <translation>Fechadura azul</translation>
    </message>
    <message>
        <source>Yellow lock</source>
        <translation>Fechadura amarela</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>Teletransporte 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>Teletransporte 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>Teletransporte 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>Teletransporte 4</translation>
    </message>
    <message>
        <source>Teleporter 5</source>
        <translation>Teletransporte 5</translation>
    </message>
    <message>
        <source>Teleporter 6</source>
        <translation>Teletransporte 6</translation>
    </message>
    <message>
        <source>Teleporter 7</source>
        <translation>Teletransporte 7</translation>
    </message>
    <message>
        <source>Teleporter 8</source>
        <translation>Teletransporte 8</translation>
    </message>
    <message>
        <source>Teleporter 9</source>
        <translation>Teletransporte 9</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Agachar</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Fixed order</source>
        <translation>Ordem fixa</translation>
    </message>
    <message>
        <source>Bot speed</source>
        <translation>Velocidade dos bots</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Uma rodada</translation>
    </message>
    <message>
        <source>First to 2</source>
        <translation>Quem fizer 2</translation>
    </message>
    <message>
        <source>First to 3</source>
        <translation>Quem fizer 3</translation>
    </message>
    <message>
        <source>First to 5</source>
        <translation>Quem fizer 5</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Morte súbita</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After 1:00</source>
        <translation>Após 1:00</translation>
    </message>
    <message>
        <source>After 1:30</source>
        <translation>Após 1:30</translation>
    </message>
    <message>
        <source>After 3:00</source>
        <translation>Após 3:00</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Patins</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Controle remoto</translation>
    </message>
    <message>
        <source>Lies under earth. Walk into a bomb to send it sliding.</source>
        <translation>Fica sob a terra. Esbarre numa bomba para fazê-la deslizar.</translation>
    </message>
    <message>
        <source>Lies under earth. You walk faster, up to three times over.</source>
        <translation>Fica sob a terra. Você anda mais rápido; vale até três vezes.</translation>
    </message>
    <message>
        <source>Lies under earth. Three bombs that wait for a second press of the bomb key.</source>
        <translation>Fica sob a terra. Três bombas que esperam um segundo toque na tecla.</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bolha</translation>
    </message>
    <message>
        <source>Lies under earth. For ten seconds no flame or dragon hurts you.</source>
        <translation>Fica sob a terra. Por dez segundos, nem chama nem dragão machuca você.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>Drop a bomb</source>
        <translation>Soltar bomba</translation>
    </message>
    <message>
        <source>Special bonuses</source>
        <translation>Bônus especiais</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Stand on it, or bump into it.</source>
        <translation>Pise nela ou esbarre nela.</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <translation>Pegue todas para vencer.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>The four corners cannot hold so many players and bots</source>
        <translation>Os quatro cantos não comportam tantos jogadores e robôs</translation>
    </message>
    <message>
        <source>The door does not fit: a field of size %1 with these bots has no room for it</source>
        <translation>A porta não cabe: um campo de tamanho %1 com estes robôs não tem lugar para ela</translation>
    </message>
    <message>
        <source>The dragons do not fit: a field of size %1 has room for %2</source>
        <translation>Os dragões não cabem: um campo de tamanho %1 comporta %2</translation>
    </message>
    <message>
        <source>The bonuses do not fit: beside its dragons, a field of size %1 has room for %2</source>
        <translation>Os bônus não cabem: além dos dragões, um campo de tamanho %1 comporta %2</translation>
    </message>
</context>
<context>
    <name>GridChoice</name>
    <message>
        <source>the level here cannot be read: %1</source>
        <translation>esta fase não pode ser lida: %1</translation>
    </message>
    <message>
        <source>The grid at line %1 of the file was passed over: %2</source>
        <translation>A grade na linha %1 do arquivo foi ignorada: %2</translation>
    </message>
    <message>
        <source>it stands in a comment</source>
        <translation>a grade está em um comentário</translation>
    </message>
    <message>
        <source>it has no start (@)</source>
        <translation>a grade não tem início (@)</translation>
    </message>
</context>
<context>
    <name>GridFinder</name>
    <message>
        <source>Only the rows were read: %1</source>
        <translation>Só as linhas foram lidas: %1</translation>
    </message>
    <message>
        <source>The list of this level&apos;s rows is not closed, or holds more than text in quotes, so rows may be missing</source>
        <translation>A lista de linhas desta fase não está fechada ou tem mais do que texto entre aspas, então podem faltar linhas</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Choose a level first</source>
        <translation>Escolha uma fase primeiro</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>&quot;%1&quot; is not an input word: expected a tick count from 1, then buttons out of L, R, U, D and A, or - for none, as in 12RU</source>
        <translation>“%1” não é uma palavra de roteiro: esperava-se um número de passos a partir de 1 e botões entre L, R, U, D e A, ou - para nenhum, como em 12RU</translation>
    </message>
    <message>
        <source>the inputs are longer than the limit of %1 ticks</source>
        <translation>o roteiro passa do limite de %1 passos</translation>
    </message>
</context>
<context>
    <name>Insight</name>
    <message>
        <source>Repair</source>
        <translation>conserto</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Não é possível gravar na saída padrão: %1</translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation>falta a opção --%1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada padrão</translation>
    </message>
    <message>
        <source>%1 has no level &quot;%2&quot;: --level must be from 1 to %3</source>
        <translation>%1 não tem a fase “%2”: --level deve ser de 1 a %3</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0, not &quot;%1&quot;</source>
        <translation>--seed deve ser um número inteiro a partir de 0, não “%1”</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0, not &quot;%1&quot;</source>
        <translation>--seconds deve ser um número maior que 0, não “%1”</translation>
    </message>
    <message>
        <source>%1: level %2: %3</source>
        <translation>%1: fase %2: %3</translation>
    </message>
    <message>
        <source>--map must be one symbol, = and one symbol, such as &apos;#=x&apos; or &apos;.= &apos;, not &quot;%1&quot;</source>
        <translation>--map deve ser um símbolo, = e um símbolo, como &apos;#=x&apos; ou &apos;.= &apos;, e não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--map gives %1 two meanings</source>
        <translation>--map dá dois significados a %1</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels and is not overwritten; give another name</source>
        <translation>%1 contém mais que um pacote de fases e não foi sobrescrito; dê outro nome</translation>
    </message>
    <message>
        <source>too many --inputs: %1</source>
        <translation>--inputs em excesso: %1</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>this is not a valid escape; write \\ for a backslash</source>
        <translation>este escape não é válido; escreva \\ para uma barra invertida</translation>
    </message>
    <message>
        <source>${...} would have to be run as code, which is never done</source>
        <translation>${...} teria de ser executado como código, o que nunca é feito</translation>
    </message>
</context>
<context>
    <name>JsonTree</name>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>o arquivo termina cedo demais: esperava-se %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>esperava-se %1, mas há %2</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>uma vírgula ou %1</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>uma chave</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>dois-pontos</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>este texto não tem aspas de fechamento</translation>
    </message>
    <message>
        <source>a list, an object, quoted text or a number</source>
        <translation>uma lista, um objeto, um texto entre aspas ou um número</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Up, jump</source>
        <translation>Cima, pular</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Down, crouch</source>
        <translation>Baixo, agachar</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jogador %1: %2</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>in a sentence</comment>
        <extracomment>The space bar, exactly as the games&apos; controls and the first level&apos;s hint spell it.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>arrows</source>
        <extracomment>The arrow keys, exactly as the games&apos; controls spell it.</extracomment>
        <translation>setas</translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message>
        <source>&quot;%1&quot; is ignored: it must be text in quotes</source>
        <translation>&quot;%1&quot; foi ignorado: deve ser um texto entre aspas</translation>
    </message>
    <message>
        <source>&quot;options&quot; must be an object</source>
        <translation>&quot;options&quot; deve ser um objeto</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is unknown and ignored</source>
        <translation>A opção &quot;%1&quot; é desconhecida e foi ignorada</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; must be %2, not %3</source>
        <translation>A opção &quot;%1&quot; deve ser %2, não %3</translation>
    </message>
    <message numerus="yes">
        <source>Unknown symbol %1 in %n cell(s) plays as empty</source>
        <translation>
            <numerusform>O símbolo desconhecido %1 em %n célula conta como vazio</numerusform>
            <numerusform>O símbolo desconhecido %1 em %n células conta como vazio</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; did you mean a space?</source>
        <translation>%1; você quis dizer um espaço?</translation>
    </message>
    <message>
        <source>%1; did you mean %2 (%3)?</source>
        <translation>%1; você quis dizer %2 (%3)?</translation>
    </message>
    <message>
        <source>%1; with &quot;format&quot;: %2 it is a piece (%3)</source>
        <translation>%1; com &quot;format&quot;: %2, é uma peça (%3)</translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message>
        <source>a level must be a list of rows, or an object with &quot;rows&quot;</source>
        <translation>uma fase deve ser uma lista de linhas ou um objeto com &quot;rows&quot;</translation>
    </message>
    <message>
        <source>this is not a text file: it holds %1</source>
        <translation>este não é um arquivo de texto: ele contém %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tab(s) in the rows, each read as one empty cell</source>
        <translation>
            <numerusform>%n tabulação nas linhas, lida como uma célula vazia</numerusform>
            <numerusform>%n tabulações nas linhas, cada uma lida como uma célula vazia</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>&quot;rows&quot; deve ser uma lista de linhas entre aspas</translation>
    </message>
    <message>
        <source>a row must be text in quotes</source>
        <translation>uma linha deve ser um texto entre aspas</translation>
    </message>
    <message>
        <source>this level has no &quot;rows&quot;</source>
        <translation>esta fase não tem &quot;rows&quot;</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated; the last one is used</source>
        <translation>A chave &quot;%1&quot; está repetida; vale a última</translation>
    </message>
    <message>
        <source>A comma is missing before this level</source>
        <translation>Falta uma vírgula antes desta fase</translation>
    </message>
</context>
<context>
    <name>LevelSchema</name>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Setting Out</source>
        <translation>Pé na estrada</translation>
    </message>
    <message>
        <source>Hold the jump key to jump higher. Land on monsters, and crouch to get through a gap.</source>
        <translation>Segure a tecla de pulo para pular mais alto. Caia sobre os monstros e agache para passar pelos vãos.</translation>
    </message>
    <message>
        <source>Seven-League Boots</source>
        <translation>Sete léguas</translation>
    </message>
    <message>
        <source>Boots last ten seconds. Use them before they blink out.</source>
        <translation>As botas duram dez segundos. Use-as antes que se apaguem.</translation>
    </message>
    <message>
        <source>Ember Steps</source>
        <translation>Degraus em brasa</translation>
    </message>
    <message>
        <source>The Bell Tower</source>
        <translation>O campanário</translation>
    </message>
    <message>
        <source>Platforms let you through from below. The way out is at the top.</source>
        <translation>As plataformas deixam passar por baixo. A saída fica no topo.</translation>
    </message>
    <message>
        <source>A Leg Up</source>
        <translation>Uma mãozinha</translation>
    </message>
    <message>
        <source>Stand on your partner&apos;s head to climb four cells. A plate opens the way for the one below.</source>
        <translation>Suba na cabeça do parceiro para escalar quatro células. Uma placa abre caminho para quem ficou embaixo.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Você primeiro</translation>
    </message>
    <message>
        <source>Gates stay open only while someone stands on a plate. Take turns.</source>
        <translation>Os portões só ficam abertos com alguém sobre uma placa. Revezem-se.</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>Em cima, embaixo</translation>
    </message>
    <message>
        <source>One takes the high road and holds the plate, while the other fetches the coins below.</source>
        <translation>Um vai por cima e segura a placa, enquanto o outro busca as moedas embaixo.</translation>
    </message>
    <message>
        <source>The King&apos;s Balcony</source>
        <translation>A sacada do rei</translation>
    </message>
    <message>
        <source>Bring your partner all the way up: the last wall takes two.</source>
        <translation>Leve o parceiro até o alto: a última parede exige dois.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Quatro jardins</translation>
    </message>
    <message>
        <source>Dig out of your garden. The best bonuses lie in the middle.</source>
        <translation>Cave para sair do seu jardim. Os melhores bônus ficam no meio.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Fogo cruzado</translation>
    </message>
    <message>
        <source>Open lanes and long flames. Never stand still in a lane.</source>
        <translation>Corredores abertos e chamas longas. Nunca fique parado em um corredor.</translation>
    </message>
    <message>
        <source>The Ring</source>
        <translation>O anel</translation>
    </message>
    <message>
        <source>A dragon guards each gate of the vault.</source>
        <translation>Um dragão guarda cada portão do cofre.</translation>
    </message>
    <message>
        <source>Pot Luck</source>
        <translation>Na sorte</translation>
    </message>
    <message>
        <source>A new field for every battle.</source>
        <translation>Um campo novo a cada batalha.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>A wide well and all the time in the world.</source>
        <translation>Um poço largo e todo o tempo do mundo.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Fliperama</translation>
    </message>
    <message>
        <source>Every line makes it faster.</source>
        <translation>Cada linha acelera o jogo.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>A fechadura</translation>
    </message>
    <message>
        <source>Fill the slot in the wall to clear four lines.</source>
        <translation>Preencha a fenda na parede para eliminar quatro linhas.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escadaria</translation>
    </message>
    <message>
        <source>Build up the low side of the stairs.</source>
        <translation>Erga o lado baixo da escada.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Trocados</translation>
    </message>
    <message>
        <source>Only dominoes and corners, for a comb with narrow teeth.</source>
        <translation>Só dominós e cantos, para um pente de dentes estreitos.</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Tesouro enterrado</translation>
    </message>
    <message>
        <source>Clear the front of the wall to reach the gaps behind it.</source>
        <translation>Elimine a frente da parede para chegar aos vãos atrás dela.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Toca aqui</translation>
    </message>
    <message>
        <source>Figures of five cells, and a valley to put them in.</source>
        <translation>Peças de cinco células e um vale onde encaixá-las.</translation>
    </message>
    <message>
        <source>The Back Yard</source>
        <translation>O quintal</translation>
    </message>
    <message>
        <source>Blow up both dragons, find the door under the earth and walk in.</source>
        <translation>Exploda os dois dragões, ache a porta sob a terra e entre.</translation>
    </message>
    <message>
        <source>Dragon Field</source>
        <translation>Campo dos dragões</translation>
    </message>
    <message>
        <source>Do not bomb the uncovered door: more dragons come out of it.</source>
        <translation>Não bombardeie a porta descoberta: mais dragões saem dela.</translation>
    </message>
    <message>
        <source>The Digger</source>
        <translation>O escavador</translation>
    </message>
    <message>
        <source>A bot has bombs too. It is slow, so shut it into a dead end.</source>
        <translation>O robô também tem bombas. Ele é lento, então prenda-o em um beco.</translation>
    </message>
    <message>
        <source>Deep Nest</source>
        <translation>Ninho profundo</translation>
    </message>
    <message>
        <source>One bomb sets off another. Flames burn bonuses as well.</source>
        <translation>Uma bomba detona outra. As chamas também queimam os bônus.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Perigo em dobro</translation>
    </message>
    <message>
        <source>Bots dodge every blast that leaves them a way out. Leave none.</source>
        <translation>Os robôs escapam de toda explosão que deixe uma saída. Não deixe nenhuma.</translation>
    </message>
    <message>
        <source>The Powder Keep</source>
        <translation>O paiol</translation>
    </message>
    <message>
        <source>Five bombs, long flames and three quick bots. Keep a corner to hide behind.</source>
        <translation>Cinco bombas, chamas longas e três robôs rápidos. Guarde um canto para se esconder.</translation>
    </message>
    <message>
        <source>Mind Your Head</source>
        <translation>Olha a cabeça</translation>
    </message>
    <message>
        <source>A low roof cuts your jump short, so take off close to the edge.</source>
        <translation>Um teto baixo encurta o pulo, então salte perto da beirada.</translation>
    </message>
    <message>
        <source>Dripstone Hall</source>
        <translation>As estalactites</translation>
    </message>
    <message>
        <source>Every stalactite drips fire. Find the dry spots and wait there.</source>
        <translation>Toda estalactite pinga fogo. Ache os lugares secos e espere neles.</translation>
    </message>
    <message>
        <source>The Old Mine</source>
        <translation>A velha mina</translation>
    </message>
    <message>
        <source>Work down the three galleries, hopping the fire that rolls along each.</source>
        <translation>Desça as três galerias, pulando o fogo que rola em cada uma.</translation>
    </message>
    <message>
        <source>Geyser Lake</source>
        <translation>Lago dos gêiseres</translation>
    </message>
    <message>
        <source>Fire leaps between the stones. Jump over it when it sinks low.</source>
        <translation>O fogo salta entre as pedras. Pule por cima quando ele baixar.</translation>
    </message>
    <message>
        <source>The Chimney</source>
        <translation>A chaminé</translation>
    </message>
    <message>
        <source>Climb the cool rock, rest in a cave, and cross over to dodge the lava.</source>
        <translation>Escale a rocha fria, descanse em uma gruta e troque de lado para evitar a lava.</translation>
    </message>
    <message>
        <source>The Geode</source>
        <translation>O geodo</translation>
    </message>
    <message>
        <source>Circle the great crystal, then drop in from above for its treasure.</source>
        <translation>Contorne o grande cristal e entre por cima para pegar o tesouro.</translation>
    </message>
    <message>
        <source>The Long Drop</source>
        <translation>A longa queda</translation>
    </message>
    <message>
        <source>Slide on the wall to wait for a gap, then let go and fall through it.</source>
        <translation>Deslize na parede à espera de uma brecha, depois solte e caia por ela.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Gullet</source>
        <translation>A goela do dragão</translation>
    </message>
    <message>
        <source>Past the teeth, down the throat and over the belly lies the hoard.</source>
        <translation>Depois dos dentes, garganta abaixo e além da barriga está o tesouro.</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>As muralhas</translation>
    </message>
    <message>
        <source>Fiery sentries pace the walls. Drop in behind them, take the coin and hop out.</source>
        <translation>Sentinelas de fogo rondam os muros. Desça atrás delas, pegue a moeda e pule fora.</translation>
    </message>
    <message>
        <source>Broken Viaduct</source>
        <translation>Viaduto em ruínas</translation>
    </message>
    <message>
        <source>The bridge is down in places. Watch each lantern before you leap.</source>
        <translation>A ponte caiu em alguns trechos. Observe cada lanterna antes de saltar.</translation>
    </message>
    <message>
        <source>Hanging Banners</source>
        <translation>Os estandartes</translation>
    </message>
    <message>
        <source>Too far to land on top? Catch the side of a banner and climb it.</source>
        <translation>Longe demais para cair em cima? Agarre a lateral de um estandarte e escale.</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <translation>A torre de vigia</translation>
    </message>
    <message>
        <source>Every floor has its own guard. Climb from one to the next to the roof.</source>
        <translation>Cada andar tem seu guarda. Suba de um em um até o telhado.</translation>
    </message>
    <message>
        <source>Chandelier Hall</source>
        <translation>Salão dos lustres</translation>
    </message>
    <message>
        <source>Cross the flooded hall below, then come back over the chandeliers.</source>
        <translation>Atravesse o salão inundado por baixo e volte pelos lustres.</translation>
    </message>
    <message>
        <source>The Sky Fleet</source>
        <translation>A frota celeste</translation>
    </message>
    <message>
        <source>Board each airship in turn, and beware the sparks from its balloon.</source>
        <translation>Embarque em um dirigível de cada vez, e cuidado com as faíscas do balão.</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>A fundição</translation>
    </message>
    <message>
        <source>The vats are full to the brim. Land on their rims and keep your nerve.</source>
        <translation>Os tanques estão cheios até a boca. Caia nas bordas e mantenha a calma.</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>A coroa</translation>
    </message>
    <message>
        <source>Over the bridge, through the gate and up the keep: the crown awaits!</source>
        <translation>Pela ponte, pelo portão e torre acima: a coroa espera!</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Run with ← → or A D. Jump with ↑, W or Space. Collect every coin!</source>
        <translation>Corra com ← → ou A D. Pule com ↑, W ou Espaço. Pegue todas as moedas!</translation>
    </message>
    <message>
        <source>Island Hop</source>
        <translation>De ilha em ilha</translation>
    </message>
    <message>
        <source>Jump from island to island. You can steer while you are in the air.</source>
        <translation>Pule de ilha em ilha. Dá para mudar de direção no ar.</translation>
    </message>
    <message>
        <source>Hot Springs</source>
        <translation>Fontes termais</translation>
    </message>
    <message>
        <source>Lava melts you at a touch, so jump over it. You can try as often as you like.</source>
        <translation>A lava derrete você com um toque, então pule por cima. Tente quantas vezes quiser.</translation>
    </message>
    <message>
        <source>Rolling Fire</source>
        <translation>Fogo rolante</translation>
    </message>
    <message>
        <source>These fireballs roll from side to side. Wait on a bank, then hop over them.</source>
        <translation>Estas bolas de fogo rolam de um lado para o outro. Espere em um barranco e pule por cima.</translation>
    </message>
    <message>
        <source>Hanging Gardens</source>
        <translation>Jardins suspensos</translation>
    </message>
    <message>
        <source>These fireballs bob up and down. Run underneath while they are high.</source>
        <translation>Estas bolas de fogo sobem e descem. Passe por baixo quando estiverem no alto.</translation>
    </message>
    <message>
        <source>Fire Shower</source>
        <translation>Aguaceiro de fogo</translation>
    </message>
    <message>
        <source>Fire rain falls in a steady beat. Let a drop pass, then dash through.</source>
        <translation>A chuva de fogo cai em ritmo constante. Deixe uma gota passar e corra.</translation>
    </message>
    <message>
        <source>The Ravine</source>
        <translation>A ravina</translation>
    </message>
    <message>
        <source>As you fall, hold toward a wall to slide down it slowly. Let go to drop.</source>
        <translation>Ao cair, segure na direção de uma parede para deslizar devagar. Solte para despencar.</translation>
    </message>
    <message>
        <source>Table Mountains</source>
        <translation>As chapadas</translation>
    </message>
    <message>
        <source>Hold toward a wall and jump to kick upward. Keep both held to climb.</source>
        <translation>Segure na direção de uma parede e pule para tomar impulso. Mantenha as duas teclas para escalar.</translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Your own world, with new walls every round.</source>
        <translation>Seu próprio mundo, com paredes novas a cada rodada.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Primeira mordida</translation>
    </message>
    <message>
        <source>Steer with the arrows and eat eight apples.</source>
        <translation>Guie com as setas e coma oito maçãs.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>O pomar</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Serpenteie entre as fileiras de árvores.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <translation>Volta ao mundo</translation>
    </message>
    <message>
        <source>No borders here: leave on one side and come in on the other.</source>
        <translation>Aqui não há bordas: saia por um lado e entre pelo outro.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Quatro salas</translation>
    </message>
    <message>
        <source>The doors are narrow. Do not leave your tail in one.</source>
        <translation>As portas são estreitas. Não deixe a cauda em uma delas.</translation>
    </message>
    <message>
        <source>Strange Fruit</source>
        <translation>Frutas estranhas</translation>
    </message>
    <message>
        <source>Violet apples turn you, and bugs throw you across the garden.</source>
        <translation>Maçãs violeta viram você, e as bichadas jogam você para o outro lado do jardim.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>O cofre</translation>
    </message>
    <message>
        <source>The door is on the far side. A rainbow apple is the short way in.</source>
        <translation>A porta fica do outro lado. Uma maçã arco-íris é o atalho.</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>Long lanes and tight turns, a little faster.</source>
        <translation>Corredores longos e curvas fechadas, um pouco mais rápido.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Ring within ring. Plan your way out before you go in.</source>
        <translation>Anel dentro de anel. Planeje a saída antes de entrar.</translation>
    </message>
    <message>
        <source>Steer with ↑ ← ↓ → and eat eight apples.</source>
        <translation>Guie com ↑ ← ↓ → e coma oito maçãs.</translation>
    </message>
    <message>
        <source>A shield takes one hit, but not from lava. For the last coin, stand on your partner&apos;s head.</source>
        <translation>Um escudo absorve um golpe, mas não da lava. Para a última moeda, suba na cabeça do parceiro.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Linha de Montagem</translation>
    </message>
    <message>
        <source>Conveyors carry you, and they carry monsters too.</source>
        <translation>As esteiras levam você, e os monstros também.</translation>
    </message>
    <message>
        <source>This one goes your way. The next one does not.</source>
        <translation>Esta vai para o seu lado. A próxima, não.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Três Chaves</translation>
    </message>
    <message>
        <source>A key opens every lock of its shape, and the team keeps it.</source>
        <translation>Uma chave abre todas as fechaduras do seu formato e fica com a equipe.</translation>
    </message>
    <message>
        <source>A lock makes a fine floor, until you have its key.</source>
        <translation>Uma fechadura é um ótimo chão, até você ter a chave.</translation>
    </message>
    <message>
        <source>Take the key, then walk into the lock.</source>
        <translation>Pegue a chave e encoste na fechadura.</translation>
    </message>
    <message>
        <source>Tick, Tock</source>
        <translation>Tique-Taque</translation>
    </message>
    <message>
        <source>Every lever swaps the orange blocks and the blue ones.</source>
        <translation>Cada alavanca troca os blocos laranja pelos azuis.</translation>
    </message>
    <message>
        <source>Walk into the lever.</source>
        <translation>Passe pela alavanca.</translation>
    </message>
    <message>
        <source>Each lever builds the next step, and takes the last one away.</source>
        <translation>Cada alavanca cria o próximo degrau e tira o anterior.</translation>
    </message>
    <message>
        <source>Shift Work</source>
        <translation>Trabalho em Turnos</translation>
    </message>
    <message>
        <source>Each kind of plate opens its own gates. Work in shifts.</source>
        <translation>Cada tipo de placa abre os seus portões. Revezem-se.</translation>
    </message>
    <message>
        <source>One upstairs, one downstairs. Open the way for each other.</source>
        <translation>Um em cima, outro embaixo. Abram caminho um para o outro.</translation>
    </message>
    <message>
        <source>Pneumatic Post</source>
        <translation>Correio Pneumático</translation>
    </message>
    <message>
        <source>Go into a teleporter, and you come out of the one with the same number.</source>
        <translation>Entre em um teletransporte e saia no que tem o mesmo número.</translation>
    </message>
    <message>
        <source>Step in.</source>
        <translation>Entre.</translation>
    </message>
    <message>
        <source>You come out as fast as you went in.</source>
        <translation>Você sai com a mesma velocidade com que entrou.</translation>
    </message>
    <message>
        <source>Firing Range</source>
        <translation>Campo de Tiro</translation>
    </message>
    <message>
        <source>Cannons fire every two and a half seconds. The lamp warns you.</source>
        <translation>Os canhões atiram a cada dois segundos e meio. A lâmpada avisa.</translation>
    </message>
    <message>
        <source>Jump the ball, or duck it if it flies high.</source>
        <translation>Pule a bala, ou agache se ela vier alta.</translation>
    </message>
    <message>
        <source>The Control Room</source>
        <translation>A Sala de Controle</translation>
    </message>
    <message>
        <source>One works the levers, and the other makes the crossing.</source>
        <translation>Um cuida da alavanca, e o outro faz a travessia.</translation>
    </message>
    <message>
        <source>The control room is up there. It takes a leg up.</source>
        <translation>A sala de controle fica lá em cima. É preciso um pezinho.</translation>
    </message>
    <message>
        <source>This key opens the short cut for your partner.</source>
        <translation>Esta chave abre o atalho para o seu parceiro.</translation>
    </message>
    <message>
        <source>The Great Clock</source>
        <translation>O Grande Relógio</translation>
    </message>
    <message>
        <source>Three keys wind the clock. Find them, and climb to its face.</source>
        <translation>Três chaves dão corda no relógio. Ache-as e suba até o mostrador.</translation>
    </message>
    <message>
        <source>The red key lies to the left. Each key leads to the next.</source>
        <translation>A chave vermelha fica à esquerda. Cada chave leva à próxima.</translation>
    </message>
    <message>
        <source>Spring Thaw</source>
        <translation>Degelo de Molas</translation>
    </message>
    <message>
        <source>Springs throw you high. Steer while you fly.</source>
        <translation>As molas lançam você bem alto. Guie durante o voo.</translation>
    </message>
    <message>
        <source>Walk into the spring.</source>
        <translation>Pise na mola.</translation>
    </message>
    <message>
        <source>Hold jump as you hit a spring, and it throws you higher.</source>
        <translation>Segure o pulo ao tocar na mola, e ela lança você mais alto.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Gelo Fino</translation>
    </message>
    <message>
        <source>Cracked blocks give way under you. Keep moving.</source>
        <translation>Os blocos rachados cedem sob você. Não pare.</translation>
    </message>
    <message>
        <source>They are back after three seconds.</source>
        <translation>Eles voltam depois de três segundos.</translation>
    </message>
    <message>
        <source>Sometimes it pays to stand still.</source>
        <translation>Às vezes vale a pena ficar parado.</translation>
    </message>
    <message>
        <source>Icicle Hall</source>
        <translation>Salão de Pingentes</translation>
    </message>
    <message>
        <source>Spikes hurt from every side, and so does the walker that wears them.</source>
        <translation>Os espinhos ferem por todos os lados, assim como o andarilho que os usa.</translation>
    </message>
    <message>
        <source>Tap jump for a short hop.</source>
        <translation>Dê um toque no pulo para um salto curto.</translation>
    </message>
    <message>
        <source>Never land on the one with the shell.</source>
        <translation>Nunca caia sobre o que tem casco.</translation>
    </message>
    <message>
        <source>After a hit you are safe for a moment. Run!</source>
        <translation>Depois de um golpe, você fica a salvo por um instante. Corra!</translation>
    </message>
    <message>
        <source>Ski Lift</source>
        <translation>Teleférico</translation>
    </message>
    <message>
        <source>Lifts go up and down. You can jump through them from below.</source>
        <translation>Os elevadores sobem e descem. Dá para atravessá-los por baixo.</translation>
    </message>
    <message>
        <source>Mind the spikes on the way up. Keep to the free side.</source>
        <translation>Cuidado com os espinhos na subida. Fique do lado livre.</translation>
    </message>
    <message>
        <source>Wait for the lift, and hop on.</source>
        <translation>Espere o elevador e suba nele.</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>A Balsa</translation>
    </message>
    <message>
        <source>Moving platforms carry you, and turn at walls.</source>
        <translation>As plataformas móveis levam você e voltam nas paredes.</translation>
    </message>
    <message>
        <source>Low bridge ahead. Crouch!</source>
        <translation>Ponte baixa à frente. Agache!</translation>
    </message>
    <message>
        <source>Step aboard and enjoy the ride.</source>
        <translation>Suba a bordo e aproveite o passeio.</translation>
    </message>
    <message>
        <source>Bat Roost</source>
        <translation>Ninho de Morcegos</translation>
    </message>
    <message>
        <source>Flyers patrol from wall to wall. Stomp one, and you bounce.</source>
        <translation>Os voadores patrulham de parede a parede. Pise em um, e você quica.</translation>
    </message>
    <message>
        <source>One good bounce wins a heart.</source>
        <translation>Um bom quique vale um coração.</translation>
    </message>
    <message>
        <source>Land on its back.</source>
        <translation>Caia nas costas dele.</translation>
    </message>
    <message>
        <source>Roped Together</source>
        <translation>Na Mesma Corda</translation>
    </message>
    <message>
        <source>Round plates open round gates, and square ones square gates.</source>
        <translation>Placas redondas abrem portões redondos, e as quadradas, os quadrados.</translation>
    </message>
    <message>
        <source>This coin wants a rider on a rider.</source>
        <translation>Para esta moeda, embarquem um sobre o outro.</translation>
    </message>
    <message>
        <source>One holds the plate while the other flies.</source>
        <translation>Um segura a placa enquanto o outro voa.</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>O Cume</translation>
    </message>
    <message>
        <source>Everything the mountain has taught you, all the way to the top.</source>
        <translation>Tudo o que a montanha ensinou, até o topo.</translation>
    </message>
    <message>
        <source>Penalty Box</source>
        <translation>Grande área</translation>
    </message>
    <message>
        <source>Find the boot, then walk into a bomb to send it across the pitch.</source>
        <translation>Ache a chuteira e mande uma bomba para o outro lado do campo.</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <translation>Pista de patinação</translation>
    </message>
    <message>
        <source>Skates lie beside every start. The rink belongs to the quickest.</source>
        <translation>Há patins ao lado de cada largada. A pista é do mais rápido.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>A remote bomb waits for your second press. Lay it, hide, and be patient.</source>
        <translation>A bomba remota espera seu segundo toque. Solte, esconda-se e tenha paciência.</translation>
    </message>
    <message>
        <source>Bubble Bath</source>
        <translation>Banho de espuma</translation>
    </message>
    <message>
        <source>In a bubble you can stand in your own fire. It lasts ten seconds.</source>
        <translation>Na bolha você pode ficar no seu próprio fogo. Ela dura dez segundos.</translation>
    </message>
    <message>
        <source>Pocket Duel</source>
        <translation>Duelo de bolso</translation>
    </message>
    <message>
        <source>No room to run. Be first with the second bomb.</source>
        <translation>Não há para onde correr. Pegue primeiro a segunda bomba.</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>O longo salão</translation>
    </message>
    <message>
        <source>Three long lanes, and flames that run the length of them.</source>
        <translation>Três corredores longos, e chamas que vão de ponta a ponta.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Favo de mel</translation>
    </message>
    <message>
        <source>Every cell has its honey. Dig fast, and mind who is digging next door.</source>
        <translation>Cada favo tem seu mel. Cave rápido e fique de olho no vizinho.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Den</source>
        <translation>Covil do dragão</translation>
    </message>
    <message>
        <source>The dragons are walled in with the treasure. Who dares let them out?</source>
        <translation>Os dragões estão presos com o tesouro. Quem ousa soltá-los?</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>Quatro ilhas</translation>
    </message>
    <message>
        <source>Arm yourself on your island. Only the bridges lead to the others.</source>
        <translation>Arme-se na sua ilha. Só as pontes levam às outras.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Caixinha de surpresas</translation>
    </message>
    <message>
        <source>A new field for every round, with every kind of bonus.</source>
        <translation>Um campo novo a cada rodada, com todo tipo de bônus.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>the level is over the limit of 4,096 cells a side</source>
        <translation>a fase passa do limite de 4.096 células de lado</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of 4 million cells a level</source>
        <translation>%1 × %2 passa do limite de 4 milhões de células por fase</translation>
    </message>
    <message>
        <source>the file is over the limit of 64 MiB</source>
        <translation>o arquivo passa do limite de 64 MiB</translation>
    </message>
    <message>
        <source>the pack is over the limit of 10,000 levels</source>
        <translation>o pacote passa do limite de 10.000 fases</translation>
    </message>
    <message>
        <source>the nesting is over the limit of 32 deep</source>
        <translation>o aninhamento passa do limite de 32 níveis</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Loading the level…</source>
        <translation>Carregando a fase…</translation>
    </message>
    <message>
        <source>Loading the game…</source>
        <translation>Carregando a partida…</translation>
    </message>
    <message>
        <source>Catching up with the game…</source>
        <translation>Alcançando a partida…</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>tilecade: cannot open a window. The other commands in tilecade --help work without a display.</source>
        <translation>tilecade: não é possível abrir uma janela. Os outros comandos de tilecade --help funcionam sem tela.</translation>
    </message>
</context>
<context>
    <name>MakerRunTexts</name>
    <message>
        <source>the code has a run that belongs to none of its levels</source>
        <translation>o código tem uma partida que não pertence a nenhuma de suas fases</translation>
    </message>
    <message>
        <source>The maker&apos;s run takes too long to check, and is left out</source>
        <translation>A partida do criador demora demais para conferir e ficou de fora</translation>
    </message>
    <message>
        <source>The maker&apos;s run does not win, and is left out</source>
        <translation>A partida do criador não vence e ficou de fora</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Vencida pelo criador em %1</translation>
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
            <numerusform>%n objeto sem tile ficou de fora</numerusform>
            <numerusform>%n objetos sem tile ficaram de fora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) outside the map are left out</source>
        <translation>
            <numerusform>%n tile fora do mapa ficou de fora</numerusform>
            <numerusform>%n tiles fora do mapa ficaram de fora</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s properties</source>
        <translation>as propriedades do mapa</translation>
    </message>
    <message>
        <source>this map is %1, and only an orthogonal one can be a level</source>
        <translation>este mapa é %1, e só um ortogonal pode ser uma fase</translation>
    </message>
    <message>
        <source>the map has no width or no height</source>
        <translation>o mapa não tem largura ou altura</translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of 64 MiB</source>
        <translation>descompactadas, as camadas do mapa passam do limite de 64 MiB</translation>
    </message>
    <message>
        <source>the map is infinite, and nothing is drawn on it</source>
        <translation>o mapa é infinito e não há nada desenhado nele</translation>
    </message>
</context>
<context>
    <name>MapTiles</name>
    <message>
        <source>the map has more than 1,000 tilesets</source>
        <translation>o mapa tem mais de 1.000 tilesets</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be used: %2</source>
        <translation>não é possível usar o tileset %1: %2</translation>
    </message>
    <message>
        <source>the template %1 cannot be used: %2</source>
        <translation>não é possível usar o modelo %1: %2</translation>
    </message>
    <message>
        <source>only a file on this computer is read</source>
        <translation>só são lidos arquivos deste computador</translation>
    </message>
    <message>
        <source>it is missing. It was looked for as %1</source>
        <translation>ele não foi encontrado. Foi procurado em %1</translation>
    </message>
    <message>
        <source>it is empty, or not an ordinary file</source>
        <translation>ele está vazio ou não é um arquivo comum</translation>
    </message>
    <message>
        <source>it is some other kind of file</source>
        <translation>é outro tipo de arquivo</translation>
    </message>
    <message>
        <source>tile %1 belongs to none of the map&apos;s tilesets</source>
        <translation>o tile %1 não pertence a nenhum tileset do mapa</translation>
    </message>
    <message>
        <source>the map has more than 50,000 different tiles</source>
        <translation>o mapa tem mais de 50.000 tiles diferentes</translation>
    </message>
    <message>
        <source>Tile %1 of the tileset &quot;%2&quot; has no property &quot;symbol&quot;, and is read as %3</source>
        <translation>O tile %1 do tileset &quot;%2&quot; não tem a propriedade &quot;symbol&quot; e é lido como %3</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The other side runs another version of Tilecade. Everyone needs the same one.</source>
        <translation>O outro lado usa outra versão do Tilecade. Todos precisam da mesma.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>A senha está errada.</translation>
    </message>
    <message>
        <source>There is no such room, or the password is wrong.</source>
        <translation>Essa sala não existe ou a senha está errada.</translation>
    </message>
    <message>
        <source>There were too many tries. Wait a little, then try again.</source>
        <translation>Houve tentativas demais. Espere um pouco e tente de novo.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>A sala está cheia.</translation>
    </message>
    <message>
        <source>That room name is taken. Choose another.</source>
        <translation>Esse nome de sala já está em uso. Escolha outro.</translation>
    </message>
    <message>
        <source>That name is taken by another player. Choose another.</source>
        <translation>Outro jogador já usa esse nome. Escolha outro.</translation>
    </message>
    <message>
        <source>The relay has no space left. Try again later.</source>
        <translation>O retransmissor está lotado. Tente mais tarde.</translation>
    </message>
    <message>
        <source>That address is a relay. Enter the name of a room too.</source>
        <translation>Esse endereço é de um retransmissor. Informe também o nome de uma sala.</translation>
    </message>
    <message>
        <source>That address is a player who hosts, not a relay.</source>
        <translation>Esse endereço é de um anfitrião, não de um retransmissor.</translation>
    </message>
    <message>
        <source>The guest has left.</source>
        <translation>O convidado saiu.</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>O anfitrião saiu.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>A conexão com o anfitrião caiu.</translation>
    </message>
    <message>
        <source>The relay has shut down.</source>
        <translation>O retransmissor foi desligado.</translation>
    </message>
    <message>
        <source>The connection to the relay is lost.</source>
        <translation>A conexão com o retransmissor caiu.</translation>
    </message>
    <message>
        <source>Your connection was silent for too long and has been closed.</source>
        <translation>Sua conexão ficou muito tempo em silêncio e foi encerrada.</translation>
    </message>
    <message>
        <source>Your seat was taken by a new connection with your name.</source>
        <translation>Seu lugar foi ocupado por uma nova conexão com o seu nome.</translation>
    </message>
    <message>
        <source>The other side could not accept what this computer sent.</source>
        <translation>O outro lado não pôde aceitar o que este computador enviou.</translation>
    </message>
    <message>
        <source>This computer sent too much, too fast, and was disconnected.</source>
        <translation>Este computador enviou dados demais, rápido demais, e foi desconectado.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the connection is closed.</source>
        <translation>O outro lado enviou algo sem sentido, e a conexão foi encerrada.</translation>
    </message>
    <message>
        <source>The game on this computer keeps differing from the host&apos;s.</source>
        <translation>O jogo neste computador continua diferente do jogo do anfitrião.</translation>
    </message>
    <message>
        <source>An address is a host name or an IPv4 address, with an optional port: example.org:47800</source>
        <translation>Um endereço é um nome de host ou um endereço IPv4, com porta opcional: example.org:47800</translation>
    </message>
    <message>
        <source>No computer of that name was found.</source>
        <translation>Nenhum computador com esse nome foi encontrado.</translation>
    </message>
    <message>
        <source>Nobody answers at that address. Check it, the port and the firewall.</source>
        <translation>Ninguém responde nesse endereço. Confira o endereço, a porta e o firewall.</translation>
    </message>
    <message>
        <source>The port cannot be opened. Another program may be using it.</source>
        <translation>Não é possível abrir a porta. Outro programa pode estar usando-a.</translation>
    </message>
    <message>
        <source>Choose a name of 1 to 32 letters, digits or signs.</source>
        <translation>Escolha um nome de 1 a 32 letras, números ou sinais.</translation>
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
        <translation>uma lista de 1 a %1 peças, cada uma feita de linhas de 0 e 1 do mesmo comprimento, com ao menos um 1 e no máximo %2 células de lado</translation>
    </message>
    <message>
        <source>a list of whole numbers from 0</source>
        <translation>uma lista de números inteiros a partir de 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>um dos valores %1</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Level won</source>
        <translation>Fase vencida</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>Fase perdida</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Os robôs venceram</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>O jogador %1 venceu!</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>O robô venceu</translation>
    </message>
</context>
<context>
    <name>PackFormats</name>
    <message>
        <source>%1 must end in .html, .png, .tmx, .tmj or .txt</source>
        <translation>%1 deve terminar em .html, .png, .tmx, .tmj ou .txt</translation>
    </message>
</context>
<context>
    <name>PackReader</name>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>there is more text after the end of the list of levels</source>
        <translation>há mais texto depois do fim da lista de fases</translation>
    </message>
    <message>
        <source>the list has no levels</source>
        <translation>a lista não tem fases</translation>
    </message>
    <message>
        <source>no levels found: expected a list of levels, each a list of quoted rows</source>
        <translation>nenhuma fase encontrada: esperava-se uma lista de fases, cada uma com uma lista de linhas entre aspas</translation>
    </message>
</context>
<context>
    <name>PadBindings</name>
    <message>
        <source>A (bottom)</source>
        <translation>A (baixo)</translation>
    </message>
    <message>
        <source>B (right)</source>
        <translation>B (direita)</translation>
    </message>
    <message>
        <source>X (left)</source>
        <translation>X (esquerda)</translation>
    </message>
    <message>
        <source>Y (top)</source>
        <translation>Y (cima)</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Superior esq.</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Superior dir.</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>Botão Select</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Botão Start</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pulo</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Lista de fases</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Won: %1 of %2</source>
        <translation>Vencidas: %1 de %2</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ainda não vencida</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Meta %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Vencida em %1</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Novo recorde: %1</translation>
    </message>
    <message>
        <source>You have won every level!</source>
        <translation>Você venceu todas as fases!</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Vencida pelo criador em %1</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Mais rápido que o criador!</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Correr: ← → ou A D    Pular: ↑, W ou Espaço</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Coins left</source>
        <translation>Moedas restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Esta fase não pode ser jogada</translation>
    </message>
    <message>
        <source>This browser keeps no best times, so they last until you close the page.</source>
        <translation>Este navegador não guarda recordes: eles duram até você fechar a página.</translation>
    </message>
    <message>
        <source>Made with Tilecade</source>
        <translation>Feito com Tilecade</translation>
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
        <translation>Uma página só roda o jogo de plataforma, e não há fase dele aqui: %1</translation>
    </message>
    <message>
        <source>A page plays only the platformer. Left out: %1</source>
        <translation>Uma página só roda o jogo de plataforma. Ficaram de fora: %1</translation>
    </message>
    <message>
        <source>With so many levels the page takes %1 kB.</source>
        <translation>Com tantas fases, a página ocupa %1 kB.</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>apagamento</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>pintura</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>preenchimento</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>retângulo</translation>
    </message>
</context>
<context>
    <name>PlatformerChecks</name>
    <message>
        <source>There is no player (@)</source>
        <translation>Não há jogador (@)</translation>
    </message>
    <message>
        <source>There is more than one player (@); the first is used</source>
        <translation>Há mais de um jogador (@); vale o primeiro</translation>
    </message>
    <message>
        <source>There is no coin (o), so there is nothing to win</source>
        <translation>Não há moeda (o), então não há como vencer</translation>
    </message>
    <message>
        <source>The player is inside a wall: it needs a free cell above it</source>
        <translation>O jogador está dentro de uma parede: precisa de uma célula livre acima</translation>
    </message>
    <message>
        <source>The player starts with its head in lava and dies at once</source>
        <translation>O jogador começa com a cabeça na lava e morre na hora</translation>
    </message>
</context>
<context>
    <name>PlatformerSolver</name>
    <message>
        <source>Each coin was reached, but no route was found that takes them all</source>
        <translation>Cada moeda foi alcançada, mas não se achou uma rota que pegue todas</translation>
    </message>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>Não se achou caminho até %n moeda</numerusform>
            <numerusform>Não se achou caminho até %n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached: sealed in, or behind too low a gap</source>
        <translation>
            <numerusform>%n moeda está fora de alcance: cercada ou atrás de uma passagem baixa demais</numerusform>
            <numerusform>%n moedas estão fora de alcance: cercadas ou atrás de uma passagem baixa demais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached by any jump or wall kick</source>
        <translation>
            <numerusform>Nenhum pulo, nem na parede, alcança %n moeda</numerusform>
            <numerusform>Nenhum pulo, nem na parede, alcança %n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fireball that nobody can pass guards %n coin(s)</source>
        <translation>
            <numerusform>Uma bola de fogo intransponível guarda %n moeda</numerusform>
            <numerusform>Uma bola de fogo intransponível guarda %n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s), and only one can come last</source>
        <translation>
            <numerusform>Não há volta de %n moeda, e só uma pode ser a última</numerusform>
            <numerusform>Não há volta de %n moedas, e só uma pode ser a última</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Different one-way drops lead to %n coin(s), so no run takes them all</source>
        <translation>
            <numerusform>Quedas sem volta diferentes levam a %n moeda, então não dá para pegar tudo</numerusform>
            <numerusform>Quedas sem volta diferentes levam a %n moedas, então não dá para pegar todas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>%1: this is not a recovery file of this version</source>
        <translation>%1: este não é um arquivo de recuperação desta versão</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Não é possível ler a pasta %1.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Não é possível bloquear %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>o disco pode estar cheio</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>This level has format %1 and needs a newer Tilecade</source>
        <translation>Esta fase tem o formato %1 e precisa de um Tilecade mais novo</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1, not %1</source>
        <translation>&quot;format&quot; deve ser um número inteiro a partir de 1, não %1</translation>
    </message>
    <message>
        <source>This version of Tilecade has no game called &quot;%1&quot;</source>
        <translation>Esta versão do Tilecade não tem um jogo chamado &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>This level has room for %n player(s)</source>
        <translation>
            <numerusform>Esta fase comporta %n jogador</numerusform>
            <numerusform>Esta fase comporta %n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a game called &quot;%1&quot;</source>
        <translation>Já existe um jogo chamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>&quot;rows&quot; deve ser uma lista de linhas entre aspas</translation>
    </message>
</context>
<context>
    <name>Repairs</name>
    <message>
        <source>Add a stepping stone</source>
        <translation>Pôr uma pedra de apoio</translation>
    </message>
    <message>
        <source>Add stepping stones</source>
        <translation>Pôr pedras de apoio</translation>
    </message>
    <message>
        <source>Put a floor under the start</source>
        <translation>Pôr um chão sob o início</translation>
    </message>
    <message>
        <source>Shorten the lake</source>
        <translation>Encurtar o lago</translation>
    </message>
    <message>
        <source>Lengthen the ledge</source>
        <translation>Alongar a borda</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Pôr um degrau</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Pôr degraus</translation>
    </message>
    <message>
        <source>Add a ledge under the coin</source>
        <translation>Pôr uma borda sob a moeda</translation>
    </message>
    <message>
        <source>Add a wall to kick off</source>
        <translation>Pôr uma parede para pegar impulso</translation>
    </message>
    <message>
        <source>Add a way back up</source>
        <translation>Pôr um caminho de volta</translation>
    </message>
    <message>
        <source>Open the roof</source>
        <translation>Abrir o teto</translation>
    </message>
    <message>
        <source>Open the floor</source>
        <translation>Abrir o chão</translation>
    </message>
    <message>
        <source>Lower the wall</source>
        <translation>Baixar a parede</translation>
    </message>
    <message>
        <source>Open a doorway</source>
        <translation>Abrir uma passagem</translation>
    </message>
    <message>
        <source>Open the gate</source>
        <translation>Abrir o portão</translation>
    </message>
    <message>
        <source>Remove the lava</source>
        <translation>Tirar a lava</translation>
    </message>
    <message>
        <source>Remove a fireball</source>
        <translation>Tirar uma bola de fogo</translation>
    </message>
    <message>
        <source>Remove fireballs</source>
        <translation>Tirar bolas de fogo</translation>
    </message>
    <message>
        <source>Remove a monster</source>
        <translation>Tirar um monstro</translation>
    </message>
    <message>
        <source>Remove monsters</source>
        <translation>Tirar monstros</translation>
    </message>
    <message>
        <source>Clear the locked way</source>
        <translation>Liberar o caminho trancado</translation>
    </message>
    <message>
        <source>Remove the spikes</source>
        <translation>Tirar os espinhos</translation>
    </message>
    <message>
        <source>Remove a cannon</source>
        <translation>Tirar um canhão</translation>
    </message>
    <message>
        <source>Remove cannons</source>
        <translation>Tirar canhões</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>there is more text after the end of the replay</source>
        <translation>há mais texto depois do fim do replay</translation>
    </message>
    <message>
        <source>this version of Tilecade reads replays of version 1 only</source>
        <translation>esta versão do Tilecade só lê replays da versão 1</translation>
    </message>
    <message>
        <source>its level cannot be played: %1</source>
        <translation>a fase dele não pode ser jogada: %1</translation>
    </message>
    <message>
        <source>this is not a whole replay: it has no &quot;%1&quot;</source>
        <translation>este replay está incompleto: não tem &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0</source>
        <translation>&quot;seed&quot; deve ser um número inteiro a partir de 0</translation>
    </message>
    <message>
        <source>&quot;inputs&quot; must be a list with one script for each player</source>
        <translation>&quot;inputs&quot; deve ser uma lista com um roteiro para cada jogador</translation>
    </message>
    <message>
        <source>an input script must be text in quotes</source>
        <translation>um roteiro de comandos deve ser um texto entre aspas</translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message>
        <source>Delete</source>
        <translation>exclusão</translation>
    </message>
    <message>
        <source>The clipboard holds no rows of text</source>
        <translation>A área de transferência não tem linhas de texto</translation>
    </message>
    <message>
        <source>Not pasted: %1</source>
        <translation>Não foi colado: %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>inversão</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>movimento</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>inserção de linhas</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>inserção de colunas</translation>
    </message>
    <message>
        <source>A level keeps at least one row and one column</source>
        <translation>Uma fase mantém ao menos uma linha e uma coluna</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>exclusão de linhas</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>exclusão de colunas</translation>
    </message>
    <message>
        <source>A level has only one of those.</source>
        <translation>Uma fase só tem um desses.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected. Shift+F fills them with the chosen symbol.</source>
        <translation>
            <numerusform>%n célula selecionada. Shift+F a preenche com o símbolo escolhido.</numerusform>
            <numerusform>%n células selecionadas. Shift+F as preenche com o símbolo escolhido.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned, the selection would not fit the level.</source>
        <translation>Girada, a seleção não caberia na fase.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
</context>
<context>
    <name>SharedLevel</name>
    <message>
        <source>This level is too large for network play; the limit is 1 MiB</source>
        <translation>Esta fase é grande demais para o jogo em rede; o limite é 1 MiB</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>A fase</translation>
    </message>
    <message>
        <source>There must be exactly one level</source>
        <translation>Deve haver exatamente uma fase</translation>
    </message>
</context>
<context>
    <name>SnakeChecks</name>
    <message>
        <source>There is no snake&apos;s head (@)</source>
        <translation>Não há cabeça de cobra (@)</translation>
    </message>
    <message>
        <source>There is more than one head (@)</source>
        <translation>Há mais de uma cabeça (@)</translation>
    </message>
    <message>
        <source>The snake is broken: this part does not lead to the head</source>
        <translation>A cobra está partida: esta parte não leva à cabeça</translation>
    </message>
</context>
<context>
    <name>SnakeImport</name>
    <message>
        <source>&quot;taille&quot; must be 1, 2, 3 or 4</source>
        <translation>&quot;taille&quot; deve ser 1, 2, 3 ou 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of [x, y]</source>
        <translation>&quot;%1&quot; deve ser uma lista de [x, y]</translation>
    </message>
    <message>
        <source>%1 is not a cell of the world, which is %2 cells a side</source>
        <translation>%1 não é uma célula do mundo, que tem %2 células de lado</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is not beside the cell before it</source>
        <translation>a cobra está partida: %1 não fica ao lado da célula anterior</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is on a wall or on the snake itself</source>
        <translation>a cobra está partida: %1 está sobre uma parede ou sobre a própria cobra</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Walls shut away a coin or the exit</source>
        <translation>Paredes isolam uma moeda ou a saída</translation>
    </message>
    <message>
        <source>The bot did not reach the goal; win a test-play to prove it</source>
        <translation>O robô não atingiu a meta; vença um teste para comprovar</translation>
    </message>
    <message>
        <source>The well is too large for the bot; win a test-play to prove it</source>
        <translation>O poço é grande demais para o robô; vença um teste para comprovar</translation>
    </message>
    <message>
        <source>Walls shut away the door or a dragon</source>
        <translation>Paredes isolam a porta ou um dragão</translation>
    </message>
    <message>
        <source>The level has no goal, so it is played for points</source>
        <translation>A fase não tem meta, então vale pelos pontos</translation>
    </message>
    <message>
        <source>The route that was found did not win when replayed</source>
        <translation>A rota encontrada não venceu ao ser repetida</translation>
    </message>
    <message>
        <source>The bot found no way for two; win a test-play to prove it</source>
        <translation>O robô não achou caminho para dois; vença um teste para comprovar</translation>
    </message>
    <message>
        <source>The bot won only with two players; tick &quot;Needs two&quot;, or win a test-play alone</source>
        <translation>O robô só venceu com dois jogadores; marque “Exige dois” ou vença um teste sozinho</translation>
    </message>
    <message>
        <source>The bot found no way for one player; win a test-play to prove it</source>
        <translation>O robô não achou caminho para um jogador; vença um teste para comprovar</translation>
    </message>
    <message>
        <source>%1 (taken as empty: %2)</source>
        <translation>%1 (tratados como vazios: %2)</translation>
    </message>
    <message>
        <source>Every move was tried, and none wins</source>
        <translation>Todas as jogadas foram testadas, e nenhuma vence</translation>
    </message>
    <message>
        <source>A route was found, but the time ran out before it was replayed</source>
        <translation>Uma rota foi encontrada, mas o tempo acabou antes de ela ser repetida</translation>
    </message>
</context>
<context>
    <name>SourceText</name>
    <message>
        <source>this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>este texto não é UTF-8 nem UTF-16; salve o arquivo como UTF-8</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>este comentário nunca é fechado</translation>
    </message>
    <message>
        <source>%1: line %2, column %3: %4</source>
        <translation>%1: linha %2, coluna %3: %4</translation>
    </message>
</context>
<context>
    <name>StampFile</name>
    <message>
        <source>A stamp can be at most %1 cells wide and high.</source>
        <translation>Um carimbo tem no máximo %1 células de largura e de altura.</translation>
    </message>
    <message>
        <source>There is room for %1 stamps. Delete one first.</source>
        <translation>Cabem %1 carimbos. Exclua um primeiro.</translation>
    </message>
</context>
<context>
    <name>TiledExport</name>
    <message>
        <source>the level has more different symbols than a tileset can hold</source>
        <translation>a fase tem mais símbolos diferentes do que cabem em um tileset</translation>
    </message>
    <message>
        <source>A map holds one level, and this is the first.</source>
        <translation>Um mapa contém uma só fase, e esta é a primeira.</translation>
    </message>
</context>
<context>
    <name>TiledProperties</name>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is damaged</source>
        <translation>a propriedade &quot;%1&quot; do mapa está danificada</translation>
    </message>
    <message>
        <source>this map was exported by a newer Tilecade</source>
        <translation>este mapa foi exportado por um Tilecade mais novo</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is not JSON</source>
        <translation>a propriedade &quot;%1&quot; do mapa não é JSON</translation>
    </message>
    <message>
        <source>The map&apos;s property &quot;rows&quot; is left out</source>
        <translation>A propriedade &quot;rows&quot; do mapa ficou de fora</translation>
    </message>
</context>
<context>
    <name>TmjFormat</name>
    <message>
        <source>line %1: the map&apos;s JSON is damaged or cut short: %2</source>
        <translation>linha %1: o JSON do mapa está danificado ou incompleto: %2</translation>
    </message>
</context>
<context>
    <name>TmxFormat</name>
    <message>
        <source>this XML file is not a Tiled map</source>
        <translation>este arquivo XML não é um mapa do Tiled</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>it declares XML entities, which are never expanded</source>
        <translation>ele declara entidades XML, que nunca são expandidas</translation>
    </message>
    <message>
        <source>line %1, column %2: the XML is damaged: %3</source>
        <translation>linha %1, coluna %2: o XML está danificado: %3</translation>
    </message>
    <message>
        <source>it has more than 500,000 layers, tiles and objects</source>
        <translation>ele tem mais de 500.000 camadas, tiles e objetos</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementCards</name>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Earned %1</source>
        <translation>Obtida em %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Ainda não obtida</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementToast</name>
    <message>
        <source>Achievement earned: %1</source>
        <translation>Conquista obtida: %1</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Conquista obtida</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementsScreen</name>
    <message>
        <source>Achievements earned</source>
        <translation>Conquistas obtidas</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Lista de fases</translation>
    </message>
    <message>
        <source>Achievements and records</source>
        <translation>Conquistas e recordes</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Best times and scores</source>
        <translation>Melhores tempos e pontos</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Obtidas: %1 de %2</translation>
    </message>
    <message>
        <source>Earned in your own runs. Test-plays and replays do not count.</source>
        <translation>Obtidas nas suas próprias partidas. Testes e replays não contam.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 de %n fase vencida</numerusform>
            <numerusform>%1 de %n fases vencidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Melhor pontuação: %1</translation>
    </message>
    <message>
        <source>Packs still to read: %1</source>
        <translation>Pacotes ainda por ler: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ActionPad</name>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
</context>
<context>
    <name>tilecade::AdventureMenu</name>
    <message>
        <source>Hero</source>
        <translation>Herói</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ajudante</translation>
    </message>
</context>
<context>
    <name>tilecade::ArcadePanel</name>
    <message>
        <source>Next</source>
        <translation>Próximas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ArenaHud</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Depressa!</translation>
    </message>
</context>
<context>
    <name>tilecade::Autosave</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>O trabalho não salvo está sem cópia de segurança. %1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be recovered. %1

The file is kept as %2</source>
        <translation>Parte do trabalho não salvo não pôde ser recuperada. %1

O arquivo foi mantido como %2</translation>
    </message>
    <message>
        <source>an untitled pack</source>
        <translation>um pacote sem título</translation>
    </message>
    <message>
        <source>Tilecade was not closed properly. It kept your unsaved work on %1 from %2.</source>
        <translation>O Tilecade não foi fechado corretamente. Ele guardou seu trabalho não salvo de %2 em %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Perguntar depois</translation>
    </message>
    <message>
        <source>Backing up your work…</source>
        <translation>Fazendo cópia do seu trabalho…</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Lendo o trabalho não salvo…</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be read. %1

It will be tried again at the next start.</source>
        <translation>Não é possível ler um trabalho não salvo. %1

Haverá nova tentativa na próxima inicialização.</translation>
    </message>
    <message>
        <source>Tilecade cannot look for unsaved work. %1</source>
        <translation>O Tilecade não consegue procurar trabalho não salvo. %1</translation>
    </message>
    <message>
        <source>Another copy of Tilecade may still have it open. %1</source>
        <translation>Ele ainda pode estar aberto em outra cópia do Tilecade. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::BattleMenu</name>
    <message>
        <source>Bots</source>
        <translation>Robôs</translation>
    </message>
</context>
<context>
    <name>tilecade::BlocksMenu</name>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Take back pick %1</source>
        <translation>Desfazer a escolha %1</translation>
    </message>
    <message>
        <source>Pick the four figures that fall first</source>
        <translation>Escolha as quatro primeiras peças</translation>
    </message>
    <message>
        <source>They fall in this order. Click one to take it back.</source>
        <translation>Elas caem nesta ordem. Clique em uma para tirá-la.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Blocks: %1</source>
        <translation>Blocos: %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Peça %1</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Digite seu nome.</translation>
    </message>
    <message>
        <source>A name has only Latin letters, digits, - and _.</source>
        <translation>Um nome só tem letras sem acento, dígitos, - e _.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more figure(s).</source>
        <translation>
            <numerusform>Escolha mais %n peça.</numerusform>
            <numerusform>Escolha mais %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Início rápido</translation>
    </message>
    <message>
        <source>Same again</source>
        <translation>Igual à última</translation>
    </message>
</context>
<context>
    <name>tilecade::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Tela de desenho da fase</translation>
    </message>
    <message>
        <source>This level has no rows, so every game gets a new field, made from its properties.

Press Generate for a field to paint on.</source>
        <translation>Esta fase não tem linhas, então cada partida ganha um campo novo, feito a partir das propriedades.

Pressione Gerar para ter um campo onde pintar.</translation>
    </message>
</context>
<context>
    <name>tilecade::CardPage</name>
    <message>
        <source>Level list</source>
        <translation>Lista de fases</translation>
    </message>
</context>
<context>
    <name>tilecade::ConnectPage</name>
    <message>
        <source>Only for this computer</source>
        <translation>Só para este computador</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Direta</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Por um retransmissor</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conexão</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Qualquer uma livre</translation>
    </message>
    <message>
        <source>UDP port</source>
        <translation>Porta UDP</translation>
    </message>
    <message>
        <source>Host&apos;s address</source>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>Relay&apos;s address</source>
        <translation>Retransmissor</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>name or name:port</source>
        <translation>endereço ou endereço:porta</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Hospedar um jogo</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entrar em um jogo</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hospedar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>A relay is a computer that everyone can reach, and that runs &quot;tilecade relay&quot;. The host names a room there, and the others join it.</source>
        <translation>Um retransmissor é um computador que todos alcançam e que executa “tilecade relay”. O anfitrião cria uma sala nele, e os outros entram.</translation>
    </message>
    <message>
        <source>Type the address that the host&apos;s screen shows.</source>
        <translation>Digite o endereço mostrado na tela do anfitrião.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Show it under &quot;Games near you&quot;</source>
        <translation>Mostrar em &quot;Jogos por perto&quot;</translation>
    </message>
    <message>
        <source>Friends on your network will see your game under &quot;Play with friends&quot;. Over the internet, forward the port in your router or use a relay.</source>
        <translation>Os amigos na sua rede verão seu jogo em &quot;Jogar com amigos&quot;. Pela internet, encaminhe a porta no roteador ou use um retransmissor.</translation>
    </message>
</context>
<context>
    <name>tilecade::ControlsPage</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pressione…</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>A tecla %1 serve tanto para “%2” quanto para “%3”.</translation>
    </message>
    <message>
        <source>Choose a button, then press its new key. A player who is alone has the keys of players 1 and 2. Gamepads steer the players in the order in which they were plugged in.</source>
        <translation>Escolha um botão e pressione a nova tecla. Quem joga sozinho usa as teclas dos jogadores 1 e 2. Os controles são atribuídos na ordem em que foram conectados.</translation>
    </message>
</context>
<context>
    <name>tilecade::DifficultyCurve</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Curva de dificuldade</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>%1, com janela de %n passo</numerusform>
            <numerusform>%1, com janela de %n passos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::Document</name>
    <message>
        <source>Not changed: %1</source>
        <translation>Não foi alterado: %1</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>exclusão da fase</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>movimento da fase</translation>
    </message>
    <message>
        <source>Raise Format</source>
        <translation>mudança de formato</translation>
    </message>
</context>
<context>
    <name>tilecade::DocumentFiles</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 tem alterações não salvas.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Level packs (*.json)</source>
        <translation>Pacotes de fases (*.json)</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels, such as code or comments, and saving would lose that. Choose another name.</source>
        <translation>%1 contém mais que um pacote de fases, como código ou comentários, e salvar perderia isso. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Saving will replace those changes.</source>
        <translation>%1 foi alterado por outro programa. Salvar substituirá essas alterações.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescrever</translation>
    </message>
    <message>
        <source>%1

Your changes are still here. Save As can put them somewhere else.</source>
        <translation>%1

Suas alterações continuam aqui. “Salvar como” pode gravá-las em outro lugar.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
    <message>
        <source>Changed by another program, and not reloaded. %1</source>
        <translation>Alterado por outro programa e não recarregado. %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has unsaved changes here too.</source>
        <translation>%1 foi alterado por outro programa e também tem alterações não salvas aqui.</translation>
    </message>
    <message>
        <source>&amp;Reload the File</source>
        <translation>&amp;Recarregar o arquivo</translation>
    </message>
    <message>
        <source>&amp;Keep My Version</source>
        <translation>&amp;Manter minha versão</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>recarregamento</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed</source>
        <translation>%1 foi alterado por outro programa e recarregado</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>%1 is back as it was</source>
        <translation>%1 voltou a ser como era</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>Recarregando %1…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>A new pack, in a file of its own. Which game is its first level for?

Ctrl+Shift+N adds a level to the open pack instead.</source>
        <translation>Um pacote novo, num arquivo próprio. Para qual jogo é a primeira fase?

Ctrl+Shift+N adiciona uma fase ao pacote aberto.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorFlow</name>
    <message>
        <source>Draw a start for the second player first.</source>
        <translation>Desenhe primeiro um início para o segundo jogador.</translation>
    </message>
    <message>
        <source>Test-play  ·  Esc returns</source>
        <translation>Teste  ·  Esc volta</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorStatus</name>
    <message>
        <source>Drag to erase. Shift-click erases a line.</source>
        <translation>Arraste para apagar. Shift+clique apaga uma linha.</translation>
    </message>
    <message>
        <source>Left button fills an area, right empties it.</source>
        <translation>O botão esquerdo preenche uma área, o direito a esvazia.</translation>
    </message>
    <message>
        <source>Drag a rectangle, with Shift for its outline. The right button erases.</source>
        <translation>Arraste um retângulo; com Shift, só o contorno. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Célula %1, %2</translation>
    </message>
    <message>
        <source>Level %1 × %2</source>
        <translation>Fase %1 × %2</translation>
    </message>
    <message>
        <source>Selected %1 × %2</source>
        <translation>Seleção %1 × %2</translation>
    </message>
    <message>
        <source>Zoom %1%</source>
        <translation>Zoom %1%</translation>
    </message>
    <message>
        <source>Tracing the test-play…</source>
        <translation>Traçando o teste…</translation>
    </message>
    <message>
        <source>Click to put it down, with Shift to paste empty cells too. X and Y flip, Z turns, Esc cancels.</source>
        <translation>Clique para colocar, com Shift para colar também as células vazias. X e Y invertem, Z gira, Esc cancela.</translation>
    </message>
    <message>
        <source>Left button paints, right erases. Shift-click draws a line, C picks a symbol. F1 has more.</source>
        <translation>O botão esquerdo pinta, o direito apaga. Shift+clique traça uma linha, C pega um símbolo. F1 mostra mais.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. X and Y flip it, Z turns it.</source>
        <translation>Arraste para selecionar e depois para mover a seleção. X e Y a invertem, Z a gira.</translation>
    </message>
    <message>
        <source>Click a cell to select all that are like it.</source>
        <translation>Clique numa célula para selecionar todas as iguais.</translation>
    </message>
    <message>
        <source>Click a cell to paint with its symbol.</source>
        <translation>Clique numa célula para pintar com o símbolo dela.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorWindow</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Rows as Text</source>
        <translation>Linhas como texto</translation>
    </message>
    <message>
        <source>Cannot test-play. %1</source>
        <translation>Não é possível testar. %1</translation>
    </message>
    <message>
        <source>Point at an empty cell to test-play from there.</source>
        <translation>Aponte para uma célula vazia para testar a partir dela.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Symbol Mapping</source>
        <translation>mapeamento de símbolos</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Difficulty Curve</source>
        <translation>Curva de dificuldade</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lendo a área de transferência…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Área de transferência</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Colar fases</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n level(s)</source>
        <translation>
            <numerusform>%n fase colada</numerusform>
            <numerusform>%n fases coladas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::FileOpener</name>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
    <message>
        <source>Map and Add to My Levels</source>
        <translation>Mapear e adicionar às minhas fases</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>Levels and replays</source>
        <translation>Fases e replays</translation>
    </message>
    <message>
        <source>From a friend</source>
        <translation>De um amigo</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lendo a área de transferência…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Área de transferência</translation>
    </message>
    <message>
        <source>There is no level here. Copy a friend&apos;s whole code, which begins with TileCode, and try again.</source>
        <translation>Não há fase aqui. Copie o código inteiro do seu amigo, que começa com TileCode, e tente de novo.</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingCard</name>
    <message>
        <source>Make this easier</source>
        <translation>Facilitar</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Análise</translation>
    </message>
</context>
<context>
    <name>tilecade::FriendsPage</name>
    <message>
        <source>Play with friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Games near you</source>
        <translation>Jogos por perto</translation>
    </message>
    <message>
        <source>Join by address or room…</source>
        <translation>Entrar por endereço ou sala…</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Neste computador</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Hospedar um jogo</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n player(s)</source>
        <translation>
            <numerusform>Até %n jogador</numerusform>
            <numerusform>Até %n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 players</source>
        <translation>%1 de %2 jogadores</translation>
    </message>
    <message>
        <source>Another version of Tilecade</source>
        <translation>Outra versão do Tilecade</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking…
A game shows up here as soon as somebody on your network hosts one.</source>
        <translation>Procurando…
Um jogo aparece aqui assim que alguém na sua rede hospedar um.</translation>
    </message>
    <message>
        <source>Another program has UDP port %1, so no games can be found. Join by address.</source>
        <translation>Outro programa usa a porta UDP %1, então não dá para achar jogos. Entre por endereço.</translation>
    </message>
    <message>
        <source>Share one keyboard, or play each at your own computer.</source>
        <translation>No mesmo teclado, ou cada um no seu computador.</translation>
    </message>
</context>
<context>
    <name>tilecade::FrontDoor</name>
    <message>
        <source>Make a level</source>
        <translation>Criar uma fase</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todas as fases</translation>
    </message>
</context>
<context>
    <name>tilecade::GameMenus</name>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Gold within %1</source>
        <translation>Ouro em até %1</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Lista de fases</translation>
    </message>
    <message>
        <source>Watch last run</source>
        <translation>Ver a última partida</translation>
    </message>
    <message>
        <source>Watch best run</source>
        <translation>Ver a melhor partida</translation>
    </message>
    <message>
        <source>Hide ghost</source>
        <translation>Ocultar fantasma</translation>
    </message>
    <message>
        <source>Show ghost</source>
        <translation>Mostrar fantasma</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Mostrar como se faz</translation>
    </message>
    <message>
        <source>Edit this level</source>
        <translation>Editar esta fase</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Controles e som</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Procurando uma rota…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>Nenhuma rota encontrada</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Watch its maker</source>
        <translation>Ver o criador</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Mudar os ajustes</translation>
    </message>
    <message>
        <source>New high score!</source>
        <translation>Nova pontuação máxima!</translation>
    </message>
    <message>
        <source>You had help, so this sets no record.</source>
        <translation>Você teve ajuda, então não vale recorde.</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Mais rápido que quem a criou!</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Novo recorde!</translation>
    </message>
</context>
<context>
    <name>tilecade::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Won in %1, with help: no record</source>
        <translation>Vitória em %1, com ajuda: sem recorde</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Novo recorde: %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Vitória em %1</translation>
    </message>
    <message>
        <source>Won in %1, faster than its maker!</source>
        <translation>Vencida em %1, mais rápido que o criador!</translation>
    </message>
</context>
<context>
    <name>tilecade::GameTile</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 de %n fase vencida</numerusform>
            <numerusform>%1 de %n fases vencidas</numerusform>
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
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jogador %1: %2</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Sem controle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same button as &quot;%2&quot;, so it only pauses.</source>
        <translation>“%1” usa o mesmo botão que “%2”, então ele só pausa.</translation>
    </message>
    <message>
        <source>Jump is for the platformer and Adventure, Action for Bomber and Blocks. In menus, A chooses, B goes back and the shoulder buttons go through every control.</source>
        <translation>Pulo vale para o jogo de plataforma e Aventura; Ação, para Bomber e Blocos. Nos menus, A escolhe, B volta e os botões superiores percorrem todos os itens.</translation>
    </message>
    <message>
        <source>Gamepads are off, because this copy of Tilecade has no SDL2.</source>
        <translation>Os controles estão desativados porque esta cópia do Tilecade não tem o SDL2.</translation>
    </message>
</context>
<context>
    <name>tilecade::HomeScreen</name>
    <message>
        <source>Level editor</source>
        <translation>Editor de fases</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hospedar</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 de %n fase vencida</numerusform>
            <numerusform>%1 de %n fases vencidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medalha de ouro</numerusform>
            <numerusform>%n medalhas de ouro</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the pack…</source>
        <translation>Lendo o pacote…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>tilecade::HostChoices</name>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Até %1</translation>
    </message>
</context>
<context>
    <name>tilecade::Hud</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
</context>
<context>
    <name>tilecade::InvitationDialog</name>
    <message>
        <source>From a Friend</source>
        <translation>De um amigo</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n fase</numerusform>
            <numerusform>%n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Can you beat that?</source>
        <translation>%1. Você consegue superar?</translation>
    </message>
    <message numerus="yes">
        <source>Its maker has cleared %n of them. Can you be faster?</source>
        <translation>
            <numerusform>O criador venceu %n delas. Você consegue ser mais rápido?</numerusform>
            <numerusform>O criador venceu %n delas. Você consegue ser mais rápido?</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Guardar e jogar</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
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
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Endless  ·  High score %1</source>
        <translation>Sem fim  ·  Recorde %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>For two players</source>
        <translation>Para dois</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Não vencida</translation>
    </message>
    <message>
        <source>%1  ·  Par %2</source>
        <translation>%1  ·  Meta %2</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Dificuldade: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelCards</name>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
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
        <translation>Esta fase não pode ser jogada. %1.</translation>
    </message>
    <message>
        <source>&amp;Edit It</source>
        <translation>&amp;Editá-la</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelOffer</name>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>Esta fase não pode ser jogada. %1.</translation>
    </message>
    <message>
        <source>This level has no room for a second player.</source>
        <translation>Esta fase não tem lugar para um segundo jogador.</translation>
    </message>
</context>
<context>
    <name>tilecade::LobbyPage</name>
    <message>
        <source>Your form</source>
        <translation>Seu personagem</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Pass this on to the others</source>
        <translation>Passe isto aos outros</translation>
    </message>
    <message>
        <source>A game is running. You can play in the next one.</source>
        <translation>Há uma partida em andamento. Você poderá jogar a próxima.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Aguardando o anfitrião começar.</translation>
    </message>
    <message>
        <source>Waiting for others to join.</source>
        <translation>Aguardando outros jogadores.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>Room &quot;%1&quot; at %2</source>
        <translation>Sala “%1” em %2</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Ou: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fora</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Na reserva</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Tell the host when you are ready.</source>
        <translation>Avise o anfitrião quando estiver pronto.</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Todos estão prontos.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Ainda faltam: %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Não estou pronto</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Estou pronto</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Começar assim mesmo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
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
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>tilecade::NetPlay</name>
    <message>
        <source>%1 has joined</source>
        <translation>%1 entrou</translation>
    </message>
    <message>
        <source>Only the host chooses the level</source>
        <translation>Só o anfitrião escolhe a fase</translation>
    </message>
    <message>
        <source>Only the host starts the game</source>
        <translation>Só o anfitrião começa a partida</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 saiu</translation>
    </message>
</context>
<context>
    <name>tilecade::OnlineMenus</name>
    <message>
        <source>Network game</source>
        <translation>Jogo em rede</translation>
    </message>
    <message>
        <source>No answer from %1…</source>
        <translation>Sem resposta de %1…</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>O anfitrião escolhe o que vem a seguir.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Aguardando os outros…</translation>
    </message>
    <message numerus="yes">
        <source>The battle waits up to %n second(s) for those who left.</source>
        <translation>
            <numerusform>A batalha espera até %n segundo por quem saiu.</numerusform>
            <numerusform>A batalha espera até %n segundos por quem saiu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Voltar à sala de espera</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Controles e som</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>The game goes on meanwhile.</source>
        <translation>Enquanto isso, o jogo continua.</translation>
    </message>
    <message>
        <source>Stay for the next game</source>
        <translation>Ficar para a próxima partida</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
</context>
<context>
    <name>tilecade::PackHeaderDialog</name>
    <message>
        <source>Title and Author of the Pack</source>
        <translation>Título e autor do pacote</translation>
    </message>
    <message>
        <source>With a title or an author, the file is no longer a bare list of levels, which is all that the original browser game reads.</source>
        <translation>Com título ou autor, o arquivo deixa de ser uma simples lista de fases, a única forma que o jogo original de navegador lê.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
</context>
<context>
    <name>tilecade::PackLoader</name>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackModel</name>
    <message>
        <source>Rename Level</source>
        <translation>renomeação da fase</translation>
    </message>
</context>
<context>
    <name>tilecade::PackPanel</name>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Adicionar fase</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>adição da fase</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>&amp;Duplicar fase</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>duplicação da fase</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>Re&amp;nomear fase</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Excluir fase</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Mover fase para cima</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Mover fase para baixo</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Fase anterior</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>A new level in this pack. Which game is it for?</source>
        <translation>Uma fase nova neste pacote. Para qual jogo?</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>Copiar fase</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Colar fase</translation>
    </message>
    <message>
        <source>Copying the level…</source>
        <translation>Copiando a fase…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackShelf</name>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Seus pacotes</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Arquivos recentes</translation>
    </message>
</context>
<context>
    <name>tilecade::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Its symbol is %2.</source>
        <translation>%1 O símbolo é %2.</translation>
    </message>
</context>
<context>
    <name>tilecade::PartyMenu</name>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Jogadores aqui</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Host over the network…</source>
        <translation>Hospedar na rede…</translation>
    </message>
</context>
<context>
    <name>tilecade::PlaybackBar</name>
    <message>
        <source>Play or pause the route (K)</source>
        <translation>Reproduzir ou pausar a rota (K)</translation>
    </message>
    <message>
        <source>Back to the level as it is drawn (Esc)</source>
        <translation>Voltar à fase como foi desenhada (Esc)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sem rota</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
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
        <translation>Trocar símbolos parecidos</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Nenhum problema</translation>
    </message>
    <message>
        <source>Replace Look-alikes</source>
        <translation>troca de símbolos parecidos</translation>
    </message>
    <message>
        <source>%3 (column %1, row %2)</source>
        <translation>%3 (coluna %1, linha %2)</translation>
    </message>
</context>
<context>
    <name>tilecade::Progress</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>Seu progresso não está sendo salvo. %1</translation>
    </message>
    <message>
        <source>The progress file is damaged or from a newer version, so progress starts afresh. It is kept as %1</source>
        <translation>O arquivo de progresso está danificado ou é de uma versão mais nova, então o progresso recomeça. Ele foi mantido como %1</translation>
    </message>
    <message>
        <source>Your runs are not being saved: cannot write in %1</source>
        <translation>Suas partidas não estão sendo salvas: não é possível gravar em %1</translation>
    </message>
    <message>
        <source>Your new best run is not saved, since the old one may be better. %1</source>
        <translation>Sua nova melhor partida não foi salva, pois a antiga pode ser melhor. %1</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Não é possível bloquear %1: %2</translation>
    </message>
    <message>
        <source>another copy of Tilecade holds it</source>
        <translation>outra cópia do Tilecade o está usando</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>o disco pode estar cheio</translation>
    </message>
    <message>
        <source>Your progress is not saved until its file can be read. %1</source>
        <translation>Seu progresso não será salvo até que o arquivo possa ser lido. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::PropertiesForm</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>alteração de “%1”</translation>
    </message>
    <message>
        <source>At random, or as in 1 3 3 2</source>
        <translation>Ao acaso, ou como 1 3 3 2</translation>
    </message>
</context>
<context>
    <name>tilecade::ReadyCard</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Press one of your keys to start</source>
        <translation>Aperte uma das suas teclas para começar</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prepare-se!</translation>
    </message>
</context>
<context>
    <name>tilecade::RecordTable</name>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
</context>
<context>
    <name>tilecade::ReplayBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproduzir ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Avançar ou voltar (← →)</translation>
    </message>
    <message>
        <source>Speed (↑ ↓)</source>
        <translation>Velocidade (↑ ↓)</translation>
    </message>
    <message>
        <source>Take over (T)</source>
        <translation>Assumir (T)</translation>
    </message>
    <message>
        <source>Play on from here. Such a run sets no record.</source>
        <translation>Continuar jogando daqui. Essa partida não vale recorde.</translation>
    </message>
    <message>
        <source>Save (S)</source>
        <translation>Salvar (S)</translation>
    </message>
    <message>
        <source>Save as a replay file</source>
        <translation>Salvar como arquivo de replay</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Fechar (Esc)</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Parar de assistir</translation>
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
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Your turn: press a key to go on from here.</source>
        <translation>Sua vez: pressione uma tecla para continuar daqui.</translation>
    </message>
    <message>
        <source>Other players follow the replay until their own keys are pressed.</source>
        <translation>Os outros jogadores seguem o replay até que suas teclas sejam pressionadas.</translation>
    </message>
    <message>
        <source>My run</source>
        <translation>Minha partida</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replays (*.replay)</translation>
    </message>
    <message>
        <source>Replay saved</source>
        <translation>Replay salvo</translation>
    </message>
</context>
<context>
    <name>tilecade::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionar fase</translation>
    </message>
    <message>
        <source>Cells outside the new size are cut off.</source>
        <translation>As células fora do novo tamanho são cortadas.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altura</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Acima, à esquerda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Acima</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Acima, à direita</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>No centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abaixo, à esquerda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abaixo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abaixo, à direita</translation>
    </message>
    <message>
        <source>&amp;Extend the floor and walls</source>
        <translation>&amp;Estender o chão e as paredes</translation>
    </message>
</context>
<context>
    <name>tilecade::ResultDetails</name>
    <message>
        <source>Score, of %1</source>
        <translation>Pontos, de %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>For gold</source>
        <translation>Para o ouro</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>High scores with these settings</source>
        <translation>Recordes com estes ajustes</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhum ainda</translation>
    </message>
</context>
<context>
    <name>tilecade::RoundOverlay</name>
    <message>
        <source>Round %1: a draw</source>
        <translation>Rodada %1: empate</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Rodada %1: %2</translation>
    </message>
</context>
<context>
    <name>tilecade::RouteLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>A move&apos;s window is the number of ticks on which it may come and still lead to a win. A second has 60 ticks.</source>
        <translation>A janela de um movimento é o número de passos em que ele pode ser feito e ainda levar à vitória. Um segundo tem 60 passos.</translation>
    </message>
    <message>
        <source>Without a route, the slider shows how the level moves.</source>
        <translation>Sem rota, o controle mostra como a fase se move.</translation>
    </message>
    <message>
        <source>The numbers give the order. Move the slider to see the next ones.</source>
        <translation>Os números dão a ordem. Mova o controle para ver os próximos.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>The way of the player</source>
        <translation>O caminho do jogador</translation>
    </message>
    <message>
        <source>Window in ticks:</source>
        <translation>Janela em passos:</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 or fewer</source>
        <translation>%1 ou menos</translation>
    </message>
</context>
<context>
    <name>tilecade::Scoreboard</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n rodada vencida</numerusform>
            <numerusform>%n rodadas vencidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sem som</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, sparks or sliding scenery</source>
        <translation>Reduzir movimento: sem tremores, faíscas ou cenário deslizante</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como no sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The platformer&apos;s look</source>
        <translation>Visual do jogo de plataforma</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ilustrado</translation>
    </message>
    <message>
        <source>Classic: flat boxes</source>
        <translation>Clássico: quadrados lisos</translation>
    </message>
    <message>
        <source>%1%, from the next start</source>
        <translation>%1%, ao reiniciar</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Tamanho da interface</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>To suit the screen</source>
        <translation>Conforme a tela</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Quick play: no ready screen, and straight on after a win</source>
        <translation>Jogo rápido: sem tela de preparação, e segue direto após vencer</translation>
    </message>
    <message>
        <source>On-screen controls</source>
        <translation>Controles na tela</translation>
    </message>
    <message>
        <source>When I touch the screen</source>
        <translation>Quando eu tocar na tela</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsStore</name>
    <message>
        <source>The default settings are used, and changes are not saved until the file can be read. %1</source>
        <translation>As configurações padrão estão em uso, e as alterações não serão salvas até que o arquivo possa ser lido. %1</translation>
    </message>
    <message>
        <source>The settings file is damaged or from a newer version, so the defaults are used. It is kept as %1</source>
        <translation>O arquivo de configurações está danificado ou é de uma versão mais nova, então valem os padrões. Ele foi mantido como %1</translation>
    </message>
    <message>
        <source>Your settings cannot be saved, so changes last only until you quit. Cannot write %1: %2</source>
        <translation>Suas configurações não podem ser salvas, então as alterações valem só até você sair. Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>o disco pode estar cheio</translation>
    </message>
</context>
<context>
    <name>tilecade::ShapesField</name>
    <message>
        <source>Figures</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Click cells to shape a figure. The empty grid starts a new one; clearing a figure removes it.</source>
        <translation>Clique nas células para moldar uma peça. A grade vazia começa uma nova; esvaziar uma peça a remove.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nova</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareDialog</name>
    <message>
        <source>Show in Folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>No file manager answered. The file is %1</source>
        <translation>Nenhum gerenciador de arquivos respondeu. O arquivo é %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message numerus="yes">
        <source>All %n level(s)</source>
        <translation>
            <numerusform>O pacote de %n fase</numerusform>
            <numerusform>Todas as %n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Esta fase</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>Copiar como código</translation>
    </message>
    <message>
        <source>Paste it into a chat. Your friend copies it and presses Ctrl+V in Tilecade.</source>
        <translation>Cole em um chat. Seu amigo copia e aperta Ctrl+V no Tilecade.</translation>
    </message>
    <message>
        <source>Save as Picture…</source>
        <translation>Salvar como imagem…</translation>
    </message>
    <message>
        <source>This card, with the game inside. Dropped on Tilecade, it plays.</source>
        <translation>Este cartão, com o jogo dentro. Solte no Tilecade e jogue.</translation>
    </message>
    <message>
        <source>Export a Web Page…</source>
        <translation>Exportar página web…</translation>
    </message>
    <message>
        <source>One file that plays in any browser, also on a phone. For the platformer.</source>
        <translation>Um arquivo que roda em qualquer navegador, até no celular. Só plataforma.</translation>
    </message>
    <message>
        <source>Export a Tiled Map…</source>
        <translation>Exportar mapa do Tiled…</translation>
    </message>
    <message>
        <source>This level, to edit in Tiled and open here again.</source>
        <translation>Esta fase, para editar no Tiled e abrir aqui de novo.</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imagens (*.png)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Mapas do Tiled (*.tmx *.tmj)</translation>
    </message>
    <message>
        <source>Win it yourself, and your run can go along as a ghost</source>
        <translation>Vença a fase, e sua partida pode ir junto como fantasma</translation>
    </message>
    <message>
        <source>Include the maker&apos;s winning run</source>
        <translation>Incluir a partida vencedora do criador</translation>
    </message>
    <message numerus="yes">
        <source>Include my %n winning run(s), to race against</source>
        <translation>
            <numerusform>Incluir %n partida vencedora minha, como desafio</numerusform>
            <numerusform>Incluir minhas %n partidas vencedoras, como desafio</numerusform>
        </translation>
    </message>
    <message>
        <source>Include my winning run of %1, to race against</source>
        <translation>Incluir minha vitória em %1, como desafio</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Procurando um jeito de vencer</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>It is played for points, so there is nothing to prove.</source>
        <translation>Ela é jogada por pontos, então não há o que provar.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Pode ser vencida</translation>
    </message>
    <message>
        <source>A run has won it, so your friend can too.</source>
        <translation>Uma partida já venceu, então seu amigo também consegue.</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Não pode ser vencida</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Não comprovada</translation>
    </message>
    <message>
        <source>Nobody has won this level yet, and it may be impossible. Win it once to be sure.</source>
        <translation>Ninguém venceu esta fase ainda, e ela pode ser impossível. Vença uma vez para ter certeza.</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 de %2 verificadas</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) not proven</source>
        <translation>
            <numerusform>%n fase não comprovada</numerusform>
            <numerusform>%n fases não comprovadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won</source>
        <translation>Todas as fases podem ser vencidas</translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation>Criando o código…</translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it fits in a chat message.</source>
        <translation>
            <numerusform>Copiado. Com %Ln caractere, cabe em uma mensagem.</numerusform>
            <numerusform>Copiado. Com %Ln caracteres, cabe em uma mensagem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it is too long for some chats; a picture fits anywhere.</source>
        <translation>
            <numerusform>Copiado. Com %Ln caractere, é longo demais para alguns chats; uma imagem cabe em todos.</numerusform>
            <numerusform>Copiado. Com %Ln caracteres, é longo demais para alguns chats; uma imagem cabe em todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels came from %1. Anything else in that file will be lost.</source>
        <translation>Estas fases vieram de %1. Todo o resto desse arquivo será perdido.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescrever</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareFlow</name>
    <message>
        <source>Looking for your wins…</source>
        <translation>Procurando suas vitórias…</translation>
    </message>
</context>
<context>
    <name>tilecade::SignField</name>
    <message>
        <source>The sign&apos;s text</source>
        <translation>O texto do letreiro</translation>
    </message>
    <message>
        <source>What does the sign say?</source>
        <translation>O que diz o letreiro?</translation>
    </message>
    <message>
        <source>Sign Text</source>
        <translation>texto do letreiro</translation>
    </message>
</context>
<context>
    <name>tilecade::SnakeMenu</name>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Pacífica</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Maçãs</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Maçãs especiais</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>Start again at once after a crash</source>
        <translation>Recomeçar logo após uma batida</translation>
    </message>
    <message>
        <source>Steer with %1 or a swipe, and grow as long as you can. A wall, the border or your own body ends the round.</source>
        <translation>Guie com %1 ou deslizando e cresça o máximo que puder. Uma parede, a borda ou o próprio corpo encerra a rodada.</translation>
    </message>
</context>
<context>
    <name>tilecade::Stage</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>tilecade::StampMenu</name>
    <message>
        <source>Stamps</source>
        <translation>Carimbos</translation>
    </message>
    <message>
        <source>Keep Selection as Stamp…</source>
        <translation>Guardar a seleção como carimbo…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Excluir carimbo</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>Guardar como carimbo</translation>
    </message>
    <message>
        <source>What is this stamp called?</source>
        <translation>Qual é o nome deste carimbo?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now under Tools › Stamps.</source>
        <translation>&quot;%1&quot; agora está em Ferramentas › Carimbos.</translation>
    </message>
</context>
<context>
    <name>tilecade::StandingCard</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
</context>
<context>
    <name>tilecade::StartPage</name>
    <message>
        <source>Achievements and records</source>
        <translation>Conquistas e recordes</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Play a friend&apos;s code from the clipboard (Ctrl+V)</source>
        <translation>Jogar o código de um amigo da área de transferência (Ctrl+V)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Editor: unsaved work</source>
        <translation>Editor: trabalho não salvo</translation>
    </message>
</context>
<context>
    <name>tilecade::SymbolMapDialog</name>
    <message>
        <source>Map Symbols</source>
        <translation>Mapear símbolos</translation>
    </message>
    <message>
        <source>What do this file&apos;s symbols stand for?</source>
        <translation>O que significam os símbolos deste arquivo?</translation>
    </message>
    <message>
        <source>The likely tiles are already chosen. Your choice holds for every level in the file.</source>
        <translation>As peças prováveis já estão escolhidas. A escolha vale para todas as fases do arquivo.</translation>
    </message>
    <message>
        <source>Leave as They Are</source>
        <translation>Deixar como estão</translation>
    </message>
    <message>
        <source>Known symbols</source>
        <translation>Símbolos conhecidos</translation>
    </message>
    <message>
        <source>Unknown symbols</source>
        <translation>Símbolos desconhecidos</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Leave it unknown</source>
        <translation>Deixar desconhecido</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln célula</numerusform>
            <numerusform>%Ln células</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Pronto para jogar</translation>
    </message>
    <message>
        <source>Looking at the symbols…</source>
        <translation>Examinando os símbolos…</translation>
    </message>
    <message>
        <source>Mapping the symbols…</source>
        <translation>Mapeando os símbolos…</translation>
    </message>
    <message>
        <source>What do this map&apos;s tiles stand for?</source>
        <translation>O que representam os tiles deste mapa?</translation>
    </message>
    <message>
        <source>A tile that has the property &quot;symbol&quot; in Tiled needs no choice here.</source>
        <translation>Um tile com a propriedade &quot;symbol&quot; no Tiled dispensa escolha aqui.</translation>
    </message>
    <message>
        <source>All that are left unknown</source>
        <translation>Todos os que restam desconhecidos</translation>
    </message>
</context>
<context>
    <name>tilecade::TestPlayTracer</name>
    <message>
        <source>A win by two does not prove a level that is offered to one player.</source>
        <translation>Uma vitória em dupla não comprova uma fase oferecida a um só jogador.</translation>
    </message>
    <message>
        <source>Your win could not be kept. %1</source>
        <translation>Não foi possível guardar sua vitória. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::TextView</name>
    <message>
        <source>Rows as text</source>
        <translation>Linhas como texto</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>edição do texto</translation>
    </message>
</context>
<context>
    <name>tilecade::VerdictBar</name>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Dá para vencer</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Não comprovada</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Procurando um jeito de vencer</translation>
    </message>
    <message>
        <source>Proven for two, in %1</source>
        <translation>Comprovada para dois, em %1</translation>
    </message>
    <message>
        <source>Proven by a run of %1</source>
        <translation>Comprovada em %1</translation>
    </message>
    <message>
        <source>Two can win</source>
        <translation>Dois vencem</translation>
    </message>
    <message>
        <source>Proven for one player, in %1</source>
        <translation>Comprovada para um jogador, em %1</translation>
    </message>
    <message>
        <source>Proven by your own win, in %1</source>
        <translation>Provado pela sua vitória, em %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n armadilha</numerusform>
            <numerusform>%n armadilhas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VictoryScreen</name>
    <message>
        <source>Level list</source>
        <translation>Lista de fases</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>You have won all of %1. Your best times add up to %2.</source>
        <translation>Você venceu todas as fases de “%1”. Seus melhores tempos somam %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have reached the end of %1, with %n level(s) still to win.</source>
        <translation>
            <numerusform>Você chegou ao fim de “%1”, e ainda falta vencer %n fase.</numerusform>
            <numerusform>Você chegou ao fim de “%1”, e ainda falta vencer %n fases.</numerusform>
        </translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>Fim do pacote</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1, de %2</translation>
    </message>
</context>
<context>
    <name>tilecade::Workspace</name>
    <message>
        <source>Paste</source>
        <translation>colagem</translation>
    </message>
    <message>
        <source>What lay outside the level was left out. Ctrl+R makes the level larger.</source>
        <translation>O que ficou fora da fase foi ignorado. Ctrl+R aumenta a fase.</translation>
    </message>
</context>
</TS>
