<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AdventureChecks</name>
    <message>
        <source>There is no hero (@)</source>
        <translation>Нет героя (@)</translation>
    </message>
    <message>
        <source>There is no coin (o) and no exit (E), so there is nothing to win</source>
        <translation>Нет ни монет (o), ни выхода (E), поэтому победить нельзя</translation>
    </message>
    <message>
        <source>There is more than one %1; the first is used</source>
        <translation>Символ %1 встречается несколько раз; используется первый</translation>
    </message>
    <message>
        <source>There is no plate (_), so the gates never open</source>
        <translation>Нет плиты (_), поэтому ворота никогда не откроются</translation>
    </message>
    <message>
        <source>A monster with no floor below it is left out</source>
        <translation>Монстр, под которым нет пола, не появится</translation>
    </message>
    <message>
        <source>A player who starts here dies whatever they press, until no life is left</source>
        <translation>Игрок, начинающий здесь, гибнет, что бы ни нажимал, пока не кончатся жизни</translation>
    </message>
    <message>
        <source>A player who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>Игрок, вернувшийся на эту контрольную точку, гибнет, что бы ни нажимал, пока не кончатся жизни</translation>
    </message>
    <message>
        <source>A helper who returns to this checkpoint dies whatever they press, until no life is left</source>
        <translation>Помощник, вернувшийся на эту контрольную точку, гибнет, что бы ни нажимал, пока не кончатся жизни</translation>
    </message>
    <message>
        <source>This checkpoint has no floor below it, and there are too many such to check whether a player can return to them</source>
        <translation>Под этой контрольной точкой нет пола, и таких слишком много, чтобы проверить, можно ли на них вернуться</translation>
    </message>
    <message>
        <source>Teleporter %1 leads nowhere: place a second one</source>
        <translation>Телепорт %1 никуда не ведёт: поставьте второй</translation>
    </message>
    <message>
        <source>Teleporter %1 is there more than twice; a pair is two</source>
        <translation>Телепортов %1 больше двух, а в паре их должно быть два</translation>
    </message>
    <message>
        <source>%1 is never solid, since the level has no %2</source>
        <translation>%1 никогда не затвердеет, так как в уровне не хватает элемента: %2</translation>
    </message>
    <message>
        <source>%1 never opens, since the level has no %2</source>
        <translation>%1: открыть нечем, так как в уровне не хватает элемента: %2</translation>
    </message>
    <message>
        <source>%1 has nothing to open</source>
        <translation>%1 ничего не открывает</translation>
    </message>
    <message>
        <source>This lift has no room to move</source>
        <translation>Этому лифту некуда двигаться</translation>
    </message>
    <message>
        <source>This moving platform has no room to move</source>
        <translation>Этой подвижной платформе некуда двигаться</translation>
    </message>
    <message>
        <source>This cannon has no open side to fire to</source>
        <translation>Этой пушке некуда стрелять</translation>
    </message>
    <message>
        <source>This flyer has no room to move</source>
        <translation>Этому летуну некуда лететь</translation>
    </message>
    <message>
        <source>Some of &quot;signs&quot; is ignored: it must be a list with one &quot;x&quot;, &quot;y&quot; and &quot;text&quot; for each sign</source>
        <translation>Часть &quot;signs&quot; пропущена: нужен список, где у каждой таблички есть свои &quot;x&quot;, &quot;y&quot; и &quot;text&quot;</translation>
    </message>
    <message>
        <source>This sign has no text</source>
        <translation>На этой табличке нет текста</translation>
    </message>
    <message>
        <source>Only the first %1 characters of this sign are shown</source>
        <translation>С этой таблички показываются только первые %1 символов</translation>
    </message>
    <message>
        <source>There is a text for a sign here, but no sign (?)</source>
        <translation>Здесь есть текст для таблички, но нет самой таблички (?)</translation>
    </message>
</context>
<context>
    <name>AdventureProofs</name>
    <message>
        <source>The exit is out of reach, even for two players</source>
        <translation>Выход недосягаем даже для двоих</translation>
    </message>
    <message>
        <source>The exit is out of reach for one player</source>
        <translation>Выход недосягаем для одного игрока</translation>
    </message>
    <message>
        <source>%1; if the level is meant for two, tick &quot;Needs two&quot;</source>
        <translation>%1; если уровень рассчитан на двоих, отметьте «Для двоих»</translation>
    </message>
    <message numerus="yes">
        <source>Even two players cannot reach %n coin(s)</source>
        <translation>
            <numerusform>Даже вдвоём не добраться до %n монеты</numerusform>
            <numerusform>Даже вдвоём не добраться до %n монет</numerusform>
            <numerusform>Даже вдвоём не добраться до %n монет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One player alone cannot reach %n coin(s)</source>
        <translation>
            <numerusform>В одиночку не добраться до %n монеты</numerusform>
            <numerusform>В одиночку не добраться до %n монет</numerusform>
            <numerusform>В одиночку не добраться до %n монет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s) to the rest of the level</source>
        <translation>
            <numerusform>От %n монеты нет пути назад к остальному уровню</numerusform>
            <numerusform>От %n монет нет пути назад к остальному уровню</numerusform>
            <numerusform>От %n монет нет пути назад к остальному уровню</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>fastest, %n tick(s): %1</source>
        <translation>
            <numerusform>самый быстрый, %n такт: %1</numerusform>
            <numerusform>самый быстрый, %n такта: %1</numerusform>
            <numerusform>самый быстрый, %n тактов: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>par: %1 s</source>
        <translation>норма: %1 с</translation>
    </message>
    <message>
        <source>alone as %1: %2</source>
        <translation>в одиночку (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>difficulty: %1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>сложность: %1, окно в %n такт</numerusform>
            <numerusform>сложность: %1, окно в %n такта</numerusform>
            <numerusform>сложность: %1, окно в %n тактов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tight move at %1: %n tick(s)</source>
        <translation>
            <numerusform>точный ход в %1: %n такт</numerusform>
            <numerusform>точный ход в %1: %n такта</numerusform>
            <numerusform>точный ход в %1: %n тактов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gentlest, %n tick(s): %1</source>
        <translation>
            <numerusform>самый простой, %n такт: %1</numerusform>
            <numerusform>самый простой, %n такта: %1</numerusform>
            <numerusform>самый простой, %n тактов: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no traps</source>
        <translation>ловушек нет</translation>
    </message>
    <message>
        <source>traps: %1</source>
        <translation>ловушки: %1</translation>
    </message>
    <message>
        <source>no way back from %1 to %2</source>
        <translation>нет пути назад от %1 к %2</translation>
    </message>
</context>
<context>
    <name>Blockers</name>
    <message>
        <source>a player in jump boots</source>
        <translation>игрок в сапогах-прыгунах</translation>
    </message>
    <message>
        <source>a player on a partner&apos;s head</source>
        <translation>игрок с головы напарника</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>рыцарь</translation>
    </message>
    <message>
        <source>the fox</source>
        <translation>лиса</translation>
    </message>
    <message>
        <source>the owl</source>
        <translation>сова</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>игрок</translation>
    </message>
    <message>
        <source>A player starts above nothing safe, and falls to their death.</source>
        <translation>Под стартом игрока нет опоры, и он падает и гибнет.</translation>
    </message>
    <message>
        <source>There is no way back to the exit from this drop, and it leads to a coin.</source>
        <translation>Этот спуск ведёт к монете, но от неё не вернуться к выходу.</translation>
    </message>
    <message>
        <source>Each of these drops leads to a coin, and there is no way back from either.</source>
        <translation>Каждый из этих спусков ведёт к монете, и ни из одного не вернуться.</translation>
    </message>
    <message>
        <source>This fireball leaves no way past.</source>
        <translation>Мимо этого огненного шара не пройти.</translation>
    </message>
    <message>
        <source>These fireballs leave no way past.</source>
        <translation>Мимо этих огненных шаров не пройти.</translation>
    </message>
    <message>
        <source>This monster leaves no way past.</source>
        <translation>Мимо этого монстра не пройти.</translation>
    </message>
    <message>
        <source>These monsters leave no way past.</source>
        <translation>Мимо этих монстров не пройти.</translation>
    </message>
    <message>
        <source>These fireballs and monsters leave no way past.</source>
        <translation>Мимо этих огненных шаров и монстров не пройти.</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Вероятная причина: %1</translation>
    </message>
    <message>
        <source>There is nothing to stand on here, and no jump reaches past it.</source>
        <translation>Здесь не на что встать, и это место не перепрыгнуть.</translation>
    </message>
    <message>
        <source>This gate is open only while someone stands on a plate, which takes a second player.</source>
        <translation>Эти ворота открыты, лишь пока кто-то стоит на плите, а для этого нужен второй игрок.</translation>
    </message>
    <message>
        <source>This gate never opens, since no plate can be reached.</source>
        <translation>Эти ворота не откроются: ни до одной плиты не добраться.</translation>
    </message>
    <message>
        <source>This lava blocks the way.</source>
        <translation>Эта лава преграждает путь.</translation>
    </message>
    <message>
        <source>This passage is 1 high; the player needs 2.</source>
        <translation>Высота этого прохода — 1, а игроку нужно 2.</translation>
    </message>
    <message>
        <source>These walls seal the exit in.</source>
        <translation>Эти стены замуровали выход.</translation>
    </message>
    <message>
        <source>These walls seal the coin in.</source>
        <translation>Эти стены замуровали монету.</translation>
    </message>
    <message>
        <source>This roof blocks the way up.</source>
        <translation>Этот потолок не пускает наверх.</translation>
    </message>
    <message>
        <source>This floor blocks the way down.</source>
        <translation>Этот пол не пускает вниз.</translation>
    </message>
    <message>
        <source>This wall blocks the way, and there is no way round it.</source>
        <translation>Эта стена преграждает путь, и её не обойти.</translation>
    </message>
    <message>
        <source>This ledge is %1 high; %2 can jump %3.</source>
        <translation>Высота этого уступа — %1, а %2 прыгает на %3.</translation>
    </message>
    <message>
        <source>This gap is %1 wide, the very widest that can be jumped here.</source>
        <translation>Ширина этого провала — %1, и это предел для прыжка здесь.</translation>
    </message>
    <message numerus="yes">
        <source>This roof leaves %n row(s) free; a jump over this gap of %1 needs %2.</source>
        <translation>
            <numerusform>Под этим потолком %n свободный ряд, а для прыжка через провал шириной %1 нужно %2.</numerusform>
            <numerusform>Под этим потолком %n свободных ряда, а для прыжка через провал шириной %1 нужно %2.</numerusform>
            <numerusform>Под этим потолком %n свободных рядов, а для прыжка через провал шириной %1 нужно %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This gap is %1 wide; the widest that can be jumped here is %2.</source>
        <translation>Ширина этого провала — %1, а перепрыгнуть здесь можно не больше %2.</translation>
    </message>
    <message>
        <source>This exit hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Этот выход висит на высоте %1, а %2 достаёт до %3.</translation>
    </message>
    <message>
        <source>This coin hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Эта монета висит на высоте %1, а %2 достаёт до %3.</translation>
    </message>
    <message>
        <source>This exit is too far from anything to jump from.</source>
        <translation>Этот выход слишком далеко от любой опоры.</translation>
    </message>
    <message>
        <source>This coin is too far from anything to jump from.</source>
        <translation>Эта монета слишком далеко от любой опоры.</translation>
    </message>
    <message>
        <source>These walls seal the goal in.</source>
        <translation>Эти стены замуровали цель.</translation>
    </message>
    <message>
        <source>This lava leaves nowhere to land, and no jump gets across it.</source>
        <translation>Из-за этой лавы некуда приземлиться, и её не перепрыгнуть.</translation>
    </message>
    <message>
        <source>This cannon leaves no way past.</source>
        <translation>Мимо этой пушки не пройти.</translation>
    </message>
    <message>
        <source>These dangers leave no way past.</source>
        <translation>Мимо этих опасностей не пройти.</translation>
    </message>
    <message>
        <source>This never opens, since its key or lever cannot be reached.</source>
        <translation>Это не открыть: до ключа или рычага не добраться.</translation>
    </message>
    <message>
        <source>These spikes block the way.</source>
        <translation>Эти шипы преграждают путь.</translation>
    </message>
    <message>
        <source>These walls seal the key in.</source>
        <translation>Эти стены замуровали ключ.</translation>
    </message>
    <message>
        <source>These walls seal the lever in.</source>
        <translation>Эти стены замуровали рычаг.</translation>
    </message>
    <message>
        <source>These spikes leave nowhere to land, and no jump gets across them.</source>
        <translation>Из-за этих шипов некуда приземлиться, и их не перепрыгнуть.</translation>
    </message>
    <message>
        <source>This key hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Этот ключ висит на высоте %1, а %2 достаёт до %3.</translation>
    </message>
    <message>
        <source>This lever hangs %1 above the floor; %2 can reach %3.</source>
        <translation>Этот рычаг висит на высоте %1, а %2 достаёт до %3.</translation>
    </message>
    <message>
        <source>This key is too far from anything to jump from.</source>
        <translation>Этот ключ слишком далеко от любой опоры.</translation>
    </message>
    <message>
        <source>This lever is too far from anything to jump from.</source>
        <translation>Этот рычаг слишком далеко от любой опоры.</translation>
    </message>
</context>
<context>
    <name>BlocksChecks</name>
    <message>
        <source>In the option &quot;figures&quot;, figure %1 is %2 x %3, but none may be larger than the well, %4 x %5</source>
        <translation>В параметре &quot;figures&quot; фигура %1 имеет размер %2 × %3, а должна помещаться в колодец %4 × %5</translation>
    </message>
    <message>
        <source>This block is where figure %1 enters the well</source>
        <translation>Этот блок стоит там, где фигура %1 входит в колодец</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; may only hold numbers from 0 to %2</source>
        <translation>В параметре «%1» допустимы только числа от 0 до %2</translation>
    </message>
</context>
<context>
    <name>BomberChecks</name>
    <message>
        <source>A Bomber field is at most %1 cells a side</source>
        <translation>Сторона поля в «Бомбере» — не больше %1 клеток</translation>
    </message>
    <message>
        <source>There is no hero (@)</source>
        <translation>Нет героя (@)</translation>
    </message>
    <message>
        <source>There is more than one hero (@); the first is used</source>
        <translation>Героев (@) несколько; используется первый</translation>
    </message>
    <message>
        <source>There is more than one door (D); the first is used</source>
        <translation>Дверей (D) несколько; используется первая</translation>
    </message>
    <message>
        <source>There are more than %1 bots (b)</source>
        <translation>Ботов (b) больше, чем %1</translation>
    </message>
    <message>
        <source>There is no door (D), and no rival (&amp; or b) to make it a battle</source>
        <translation>Нет ни двери (D), ни соперника (&amp; или b) для битвы</translation>
    </message>
    <message>
        <source>A battle has at most four starts (@, &amp; and b)</source>
        <translation>В битве не больше четырёх стартов (@, &amp; и b)</translation>
    </message>
    <message>
        <source>Only three other starts (&amp;) are used</source>
        <translation>Используются только три дополнительных старта (&amp;)</translation>
    </message>
</context>
<context>
    <name>ButtonDisplay</name>
    <message>
        <source>Buttons held</source>
        <translation>Нажатые кнопки</translation>
    </message>
</context>
<context>
    <name>CardFormat</name>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>для картинки не хватает памяти</translation>
    </message>
    <message>
        <source>the picture&apos;s text unpacks to more than the limit of 64 MiB</source>
        <translation>текст в картинке после распаковки превышает предел в 64 МиБ</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>картинка повреждена или обрезана</translation>
    </message>
    <message>
        <source>this picture has no level in it. Some sites strip it from a card: ask for the picture as a file, or for the code</source>
        <translation>в этой картинке нет уровня. Некоторые сайты удаляют его из карточки: попросите прислать картинку файлом или код</translation>
    </message>
</context>
<context>
    <name>CardTexts</name>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n уровень</numerusform>
            <numerusform>%n уровня</numerusform>
            <numerusform>%n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop it in to play</source>
        <translation>Перетащите в игру</translation>
    </message>
</context>
<context>
    <name>CellDecoder</name>
    <message>
        <source>its encoding &quot;%1&quot; is unknown</source>
        <translation>его кодировка «%1» неизвестна</translation>
    </message>
    <message>
        <source>it has %1 cells in place of %2</source>
        <translation>клеток в нём %1 вместо %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>не удаётся прочитать слой «%1»: %2</translation>
    </message>
    <message>
        <source>cell %1 is not a tile&apos;s number</source>
        <translation>клетка %1 — не номер тайла</translation>
    </message>
    <message>
        <source>it holds more cells than its size says</source>
        <translation>клеток в нём больше, чем указано в размере</translation>
    </message>
    <message>
        <source>its compression &quot;%1&quot; is unknown</source>
        <translation>его сжатие «%1» неизвестно</translation>
    </message>
    <message>
        <source>it unpacks to more cells than its size says</source>
        <translation>после распаковки клеток больше, чем указано в размере</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>его данные повреждены</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Paint</source>
        <translation>рисование</translation>
    </message>
</context>
<context>
    <name>CodeFormat</name>
    <message>
        <source>this code is of version %1, which needs a newer Tilecade</source>
        <translation>это код версии %1, для него нужен более новый Tilecade</translation>
    </message>
    <message>
        <source>the code is damaged: a character is mistyped, or a part is missing</source>
        <translation>код повреждён: в нём опечатка или не хватает части</translation>
    </message>
    <message>
        <source>the code is cut short</source>
        <translation>код обрезан</translation>
    </message>
    <message>
        <source>the code is cut short: at least %1 of its characters are missing</source>
        <translation>код обрезан: не хватает символов, не меньше %1</translation>
    </message>
    <message>
        <source>the code holds no pack of levels</source>
        <translation>в коде нет набора уровней</translation>
    </message>
    <message>
        <source>the pack in the code</source>
        <translation>набор в коде</translation>
    </message>
    <message>
        <source>there are more than 100 codes here</source>
        <translation>здесь больше 100 кодов</translation>
    </message>
    <message>
        <source>there is no level code here</source>
        <translation>здесь нет кода уровня</translation>
    </message>
    <message>
        <source>the code unpacks to more than the limit of 64 MiB</source>
        <translation>код после распаковки превышает предел в 64 МиБ</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; see tilecade --help</source>
        <translation>«%1» — не команда и не файл; см. tilecade --help</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Не указано имя файла.</translation>
    </message>
    <message>
        <source>%1
Usage: %2</source>
        <translation>%1
Использование: %2</translation>
    </message>
    <message>
        <source>Opens the level list, or a pack or replay.</source>
        <translation>Открывает список уровней, набор или запись.</translation>
    </message>
    <message>
        <source>Starts playing.</source>
        <translation>Запускает игру.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Открывает редактор.</translation>
    </message>
    <message>
        <source>Lists the problems; exit 1 if any is an error.</source>
        <translation>Выводит проблемы; код 1, если среди них есть ошибка.</translation>
    </message>
    <message>
        <source>Runs a script such as &quot;30R 12RU 5-&quot; and prints the state as JSON.</source>
        <translation>Выполняет сценарий вида &quot;30R 12RU 5-&quot; и выводит состояние в JSON.</translation>
    </message>
    <message>
        <source>Looks for a winning route in each level; exit 1 unless all have one.</source>
        <translation>Ищет победный маршрут в каждом уровне; код 1, если он найден не во всех.</translation>
    </message>
    <message>
        <source>Draws a level.</source>
        <translation>Рисует уровень.</translation>
    </message>
    <message>
        <source>Runs the room server for network play, on loopback unless told otherwise.</source>
        <translation>Запускает сервер комнат для сетевой игры, по умолчанию только на loopback.</translation>
    </message>
    <message>
        <source>Tilecade: play, draw and prove grid-game levels.</source>
        <translation>Tilecade: играйте, рисуйте уровни на сетке и проверяйте их проходимость.</translation>
    </message>
    <message>
        <source>Levels count from 1, cells from 0. Exit status: 0 fine, 1 a negative answer or a failed
write, 2 unreadable input or wrong usage.</source>
        <translation>Уровни нумеруются с 1, клетки — с 0. Код выхода: 0 — успех, 1 — отрицательный ответ или
сбой записи, 2 — нечитаемый ввод или неверный вызов.</translation>
    </message>
    <message>
        <source>Reads any form and writes a pack. - is standard input or output. --map &apos;#=x&apos; replaces a symbol.</source>
        <translation>Читает файл в любом виде и записывает набор. «-» — стандартный ввод или вывод. --map &apos;#=x&apos; заменяет символ.</translation>
    </message>
    <message>
        <source>Says how hard each level is, or why it cannot be won; exit 1 unless all can be.</source>
        <translation>Сообщает, насколько сложен каждый уровень или почему его не пройти; код 1, если проходимы не все.</translation>
    </message>
    <message>
        <source>Looks for the fewest edits that make each level winnable; exit 1 if one stays broken.</source>
        <translation>Ищет наименьшие правки, с которыми уровень проходим; код 1, если какой-то не исправлен.</translation>
    </message>
    <message>
        <source>Prints the pack or one level as a code to share, with a winning run if one is given.</source>
        <translation>Выводит набор или один уровень как код для отправки, с победным прохождением, если оно задано.</translation>
    </message>
    <message>
        <source>Writes a web page (.html), a card (.png) or a Tiled map (.tmx, .tmj).</source>
        <translation>Записывает веб-страницу (.html), карточку (.png) или карту Tiled (.tmx, .tmj).</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>winnable in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable (%n такт): %1</numerusform>
            <numerusform>winnable (%n такта): %1</numerusform>
            <numerusform>winnable (%n тактов): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the window opens files only, not standard input</source>
        <translation>в окне открываются только файлы, но не стандартный ввод</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>предупреждение</translation>
    </message>
    <message>
        <source>%1 at %2, %3: %4</source>
        <translation>%1 в клетке %2, %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n уровень</numerusform>
            <numerusform>%n уровня</numerusform>
            <numerusform>%n уровней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>--port must be a number from 0 to 65535, not &quot;%1&quot;</source>
        <translation>--port должен быть числом от 0 до 65535, а не «%1»</translation>
    </message>
    <message>
        <source>--listen must be an IPv4 address or a host name, not &quot;%1&quot;</source>
        <translation>--listen должен быть адресом IPv4 или именем узла, а не «%1»</translation>
    </message>
    <message>
        <source>cannot listen on %1: the port is in use or not allowed, or the address is not this computer&apos;s</source>
        <translation>не удаётся слушать %1: порт занят или запрещён либо это адрес другого компьютера</translation>
    </message>
    <message numerus="yes">
        <source>winnable by two players in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable вдвоём (%n такт): %1</numerusform>
            <numerusform>winnable вдвоём (%n такта): %1</numerusform>
            <numerusform>winnable вдвоём (%n тактов): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>searching: %1 of %2 goals, %3 states tried</source>
        <translation>поиск: целей — %1 из %2, проверено состояний — %3</translation>
    </message>
    <message>
        <source>no repair was found</source>
        <translation>исправление не найдено</translation>
    </message>
    <message>
        <source>--json and -o - cannot share standard output</source>
        <translation>--json и -o - не могут делить стандартный вывод</translation>
    </message>
    <message>
        <source>--inputs does not win it</source>
        <translation>--inputs не приводит к победе</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Экстрим</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Level List</source>
        <translation>Список &amp;уровней</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по ве&amp;ртикали</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить в&amp;сё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>С&amp;нять выделение</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Кисть</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Прямоугольник</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Выделение</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Изменить &amp;размер…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>изменение размера</translation>
    </message>
    <message>
        <source>&amp;Crop to Content</source>
        <translation>&amp;Обрезать по содержимому</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>обрезку</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>Вставить строку выше</translation>
    </message>
    <message>
        <source>Insert Row Below</source>
        <translation>Вставить строку ниже</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Insert Column Left</source>
        <translation>Вставить столбец слева</translation>
    </message>
    <message>
        <source>Insert Column Right</source>
        <translation>Вставить столбец справа</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Удалить столбец</translation>
    </message>
    <message>
        <source>&amp;Generate a Field</source>
        <translation>&amp;Создать поле</translation>
    </message>
    <message>
        <source>Generate Field</source>
        <translation>создание поля</translation>
    </message>
    <message>
        <source>Generate for &amp;Every Game</source>
        <translation>Новое поле в &amp;каждой игре</translation>
    </message>
    <message>
        <source>Generate for every game</source>
        <translation>новое поле в каждой игре</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>&amp;Вписать в окно</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>&amp;Jump Arc</source>
        <translation>&amp;Дуга прыжка</translation>
    </message>
    <message>
        <source>&amp;Winning Route</source>
        <translation>&amp;Победный маршрут</translation>
    </message>
    <message>
        <source>Reachable &amp;Area</source>
        <translation>Достижимая &amp;область</translation>
    </message>
    <message>
        <source>Last &amp;Test-play</source>
        <translation>Последний &amp;тест</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;гра</translation>
    </message>
    <message>
        <source>&amp;Test-play</source>
        <translation>&amp;Тест уровня</translation>
    </message>
    <message>
        <source>Test-play  F5</source>
        <translation>Тест  F5</translation>
    </message>
    <message>
        <source>Test-play from &amp;Cursor</source>
        <translation>Тест от &amp;курсора</translation>
    </message>
    <message>
        <source>Test-play with Tw&amp;o</source>
        <translation>Тест &amp;вдвоём</translation>
    </message>
    <message>
        <source>&amp;Host over the Network…</source>
        <translation>&amp;Создать сетевую игру…</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>&amp;Решение</translation>
    </message>
    <message>
        <source>&amp;Map Symbols…</source>
        <translation>Сопоставить символ&amp;ы…</translation>
    </message>
    <message>
        <source>&amp;Blockers and Traps</source>
        <translation>Преграды и &amp;ловушки</translation>
    </message>
    <message>
        <source>Go to Fi&amp;ndings</source>
        <translation>Перейти к в&amp;ыводам</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Route</source>
        <translation>&amp;Маршрут: пуск или пауза</translation>
    </message>
    <message>
        <source>One Tick &amp;Back</source>
        <translation>На такт на&amp;зад</translation>
    </message>
    <message>
        <source>One Tick O&amp;n</source>
        <translation>На такт впер&amp;ёд</translation>
    </message>
    <message>
        <source>&amp;Paths and Links</source>
        <translation>Пути &amp;и связи</translation>
    </message>
    <message>
        <source>&amp;Pack Title and Author…</source>
        <translation>На&amp;звание и автор набора…</translation>
    </message>
    <message>
        <source>Change Title and Author</source>
        <translation>Изменение названия и автора</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>По&amp;делиться…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>Созд&amp;ать набор…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation>Залить выделение</translation>
    </message>
    <message>
        <source>Select Same</source>
        <translation>Выделить такие же</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Симметрия слева направо</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Симметрия сверху вниз</translation>
    </message>
    <message>
        <source>Camera Frame</source>
        <translation>Рамка камеры</translation>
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
        <translation>Мышью
Левая кнопка рисует, правая стирает. C берёт символ из клетки.
Пробел или средняя кнопка сдвигает вид, Ctrl+колесо меняет масштаб.

С клавиатуры
Цифры выбирают символ, стрелки двигают курсор.
Enter рисует, Backspace стирает; удерживайте их, чтобы вести стрелками.
Shift+стрелки выделяют, Ctrl+стрелки двигают выделение.
Tab переходит к панелям, Esc возвращает на холст.

Остальные клавиши указаны в меню.</translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 — не папка</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>диск доступен только для чтения</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>папка %1 доступна только для чтения</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>файл доступен только для чтения</translation>
    </message>
    <message>
        <source>it belongs to another user, and in the sticky folder %1 only a file&apos;s owner may replace it</source>
        <translation>он принадлежит другому пользователю, а в папке %1 со sticky-битом заменить файл может только его владелец</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Looking closer…</source>
        <translation>Уточнение…</translation>
    </message>
    <message>
        <source>Looking for repairs…</source>
        <translation>Поиск исправлений…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Why it cannot be won</source>
        <translation>Почему его не пройти</translation>
    </message>
    <message>
        <source>Where the search got stuck</source>
        <translation>Где застрял поиск</translation>
    </message>
    <message>
        <source>What would fix it</source>
        <translation>Что поможет</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s)</source>
        <translation>
            <numerusform>Меняет %n клетку</numerusform>
            <numerusform>Меняет %n клетки</numerusform>
            <numerusform>Меняет %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players can win it as it is.</source>
        <translation>Вдвоём его можно пройти и так.</translation>
    </message>
    <message>
        <source>Offer to Two</source>
        <translation>режим для двоих</translation>
    </message>
    <message>
        <source>No small change was found that makes it winnable.</source>
        <translation>Не нашлось небольшой правки, с которой он проходим.</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Отпустить</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Press the action button</source>
        <translation>Нажать кнопку действия</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Press Down</source>
        <translation>Нажать «вниз»</translation>
    </message>
    <message>
        <source>Stop running</source>
        <translation>Остановиться</translation>
    </message>
    <message>
        <source>Let go of Jump</source>
        <translation>Отпустить прыжок</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Игрок %1: %2</translation>
    </message>
    <message>
        <source>Looking for an easier way…</source>
        <translation>Поиск способа попроще…</translation>
    </message>
    <message>
        <source>No small change was found that makes this move easier.</source>
        <translation>Не нашлось небольшой правки, которая упростит этот ход.</translation>
    </message>
    <message>
        <source>How hard it is</source>
        <translation>Насколько он сложен</translation>
    </message>
    <message>
        <source>No move needs timing: each may come at any moment within a second.</source>
        <translation>Точность не нужна: любой ход можно сделать в течение целой секунды.</translation>
    </message>
    <message>
        <source>Where a player gets stuck</source>
        <translation>Где игрок застревает</translation>
    </message>
    <message>
        <source>A player who gets here can no longer win.</source>
        <translation>Попавший сюда игрок уже не может победить.</translation>
    </message>
    <message numerus="yes">
        <source>From here there is no way back to %n coin(s).</source>
        <translation>
            <numerusform>Отсюда не вернуться к %n монете.</numerusform>
            <numerusform>Отсюда не вернуться к %n монетам.</numerusform>
            <numerusform>Отсюда не вернуться к %n монетам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point of no return</source>
        <translation>Точка невозврата</translation>
    </message>
    <message>
        <source>Gentlest route</source>
        <translation>Простой маршрут</translation>
    </message>
    <message>
        <source>Fastest route</source>
        <translation>Быстрый маршрут</translation>
    </message>
    <message>
        <source>Your own win</source>
        <translation>Ваша победа</translation>
    </message>
    <message>
        <source>A way to win</source>
        <translation>Способ победить</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Как его проходят</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n numbered step(s)</source>
        <translation>
            <numerusform>%1, за %n шаг</numerusform>
            <numerusform>%1, за %n шага</numerusform>
            <numerusform>%1, за %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Suggested par: %1 s</source>
        <translation>Советуем норму: %1 с</translation>
    </message>
    <message>
        <source>That is the level&apos;s par.</source>
        <translation>Такая норма у уровня и стоит.</translation>
    </message>
    <message>
        <source>The level has none yet.</source>
        <translation>У уровня её пока нет.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Задать</translation>
    </message>
    <message>
        <source>Set Par</source>
        <translation>изменение нормы</translation>
    </message>
    <message>
        <source>Can win: %1</source>
        <translation>Могут победить: %1</translation>
    </message>
    <message>
        <source>Cannot win: %1</source>
        <translation>Не могут победить: %1</translation>
    </message>
    <message>
        <source>Not proven: %1</source>
        <translation>Не доказано: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>В одиночку</translation>
    </message>
    <message>
        <source>One player can win</source>
        <translation>Один игрок может победить</translation>
    </message>
    <message>
        <source>No win by one player was found</source>
        <translation>Победа в одиночку не найдена</translation>
    </message>
    <message>
        <source>One player cannot win</source>
        <translation>Один игрок победить не может</translation>
    </message>
    <message>
        <source>%1, further left</source>
        <translation>%1, левее</translation>
    </message>
    <message>
        <source>%1, further right</source>
        <translation>%1, правее</translation>
    </message>
    <message>
        <source>%1, higher up</source>
        <translation>%1, выше</translation>
    </message>
    <message>
        <source>%1, lower down</source>
        <translation>%1, ниже</translation>
    </message>
    <message>
        <source>Make it a level for two</source>
        <translation>Сделать уровнем для двоих</translation>
    </message>
    <message numerus="yes">
        <source>You have %n tick(s) to get it right, %1 into the run</source>
        <translation>
            <numerusform>В запасе %n такт, на отметке %1</numerusform>
            <numerusform>В запасе %n такта, на отметке %1</numerusform>
            <numerusform>В запасе %n тактов, на отметке %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tick(s) to get it right</source>
        <translation>
            <numerusform>%1: в запасе %n такт</numerusform>
            <numerusform>%1: в запасе %n такта</numerusform>
            <numerusform>%1: в запасе %n тактов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n tick(s) to get it right</source>
        <translation>
            <numerusform>В запасе будет %n такт</numerusform>
            <numerusform>В запасе будет %n такта</numerusform>
            <numerusform>В запасе будет %n тактов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest move leaves %1 ms to get it right, which is %n tick(s).</source>
        <translation>
            <numerusform>На самый трудный ход есть %1 мс, то есть %n такт.</numerusform>
            <numerusform>На самый трудный ход есть %1 мс, то есть %n такта.</numerusform>
            <numerusform>На самый трудный ход есть %1 мс, то есть %n тактов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nowhere: there is always a way on.</source>
        <translation>Нигде: путь дальше есть всегда.</translation>
    </message>
    <message>
        <source>No trap turned up, but there could still be one.</source>
        <translation>Ловушек не нашлось, но они всё же возможны.</translation>
    </message>
    <message>
        <source>A trap in column %1, row %2</source>
        <translation>Ловушка: столбец %1, строка %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, changing buttons %n time(s)</source>
        <translation>
            <numerusform>%1, кнопки меняются %n раз</numerusform>
            <numerusform>%1, кнопки меняются %n раза</numerusform>
            <numerusform>%1, кнопки меняются %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>Its par is %1 s now.</source>
        <translation>Сейчас норма — %1 с.</translation>
    </message>
</context>
<context>
    <name>FormatDialog</name>
    <message>
        <source>Use the Maker&apos;s Pieces</source>
        <translation>Элементы конструктора</translation>
    </message>
    <message>
        <source>This piece needs level format %1. These symbols of your level play as empty now, and would come alive in it:</source>
        <translation>Этому элементу нужен формат уровня %1. Сейчас эти символы вашего уровня считаются пустотой, а в нём оживут:</translation>
    </message>
    <message>
        <source>Bring Them to &amp;Life</source>
        <translation>&amp;Оживить их</translation>
    </message>
    <message>
        <source>&amp;Erase Them</source>
        <translation>&amp;Стереть их</translation>
    </message>
    <message>
        <source>Symbols that would come alive</source>
        <translation>Символы, которые оживут</translation>
    </message>
    <message numerus="yes">
        <source>%1 becomes %2: %n cell(s), the first at %3, %4</source>
        <translation>
            <numerusform>%1 → %2: %n клетка, первая в %3, %4</numerusform>
            <numerusform>%1 → %2: %n клетки, первая в %3, %4</numerusform>
            <numerusform>%1 → %2: %n клеток, первая в %3, %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gamepads</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Идёт игра с геймпадом</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>Осталось: %n</numerusform>
            <numerusform>Осталось: %n</numerusform>
            <numerusform>Осталось: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Where the first player starts.</source>
        <translation>Здесь начинает первый игрок.</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Помощник</translation>
    </message>
    <message>
        <source>Where the second player starts. Beside the hero if there is none.</source>
        <translation>Здесь начинает второй игрок. Если не задано — рядом с героем.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Can be jumped through from below.</source>
        <translation>Сквозь неё можно запрыгнуть снизу.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Монстр</translation>
    </message>
    <message>
        <source>Turns at walls and edges. Kills from the side, and dies when stomped.</source>
        <translation>Разворачивается у стен и обрывов. Убивает сбоку и гибнет, если прыгнуть сверху.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Плита</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Solid unless a plate is pressed.</source>
        <translation>Закрыты, пока не нажата плита.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Opens on the last coin. One player who reaches it wins for both.</source>
        <translation>Открывается с последней монетой. Достаточно, чтобы дошёл один игрок.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Контрольная точка</translation>
    </message>
    <message>
        <source>A player who dies returns to the last one touched.</source>
        <translation>Погибший игрок возвращается к последней, которой коснулись.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Жизнь</translation>
    </message>
    <message>
        <source>One more life for the team.</source>
        <translation>Ещё одна жизнь для команды.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Speed boots</source>
        <translation>Скороходы</translation>
    </message>
    <message>
        <source>Run half as fast again for ten seconds.</source>
        <translation>Десять секунд бег в полтора раза быстрее.</translation>
    </message>
    <message>
        <source>Jump boots</source>
        <translation>Сапоги-прыгуны</translation>
    </message>
    <message>
        <source>Jump five cells high for ten seconds.</source>
        <translation>Десять секунд прыжки на пять клеток вверх.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Needs two</source>
        <translation>Для двоих</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Приключение</translation>
    </message>
    <message>
        <source>Run: ← →    Jump: ↑ or Space    Crouch: ↓</source>
        <translation>Бег: ← →    Прыжок: ↑ или пробел    Присесть: ↓</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Рыцарь</translation>
    </message>
    <message>
        <source>Tall and sure-footed</source>
        <translation>Высокий и твёрдо стоит на ногах</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Small and fast, but slow to stop</source>
        <translation>Мала и быстра, но долго тормозит</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Slow, jumps highest and glides</source>
        <translation>Медленная, прыгает выше всех и парит</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Shift: ↑ ↓    Turn: ←
Faster: →    Drop: Space</source>
        <translation>Сдвиг: ↑ ↓    Поворот: ←
Быстрее: →    Сброс: пробел</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>A cell that is filled from the start.</source>
        <translation>Клетка, заполненная с самого начала.</translation>
    </message>
    <message>
        <source>Step, ms</source>
        <translation>Шаг, мс</translation>
    </message>
    <message>
        <source>Goal, lines</source>
        <translation>Цель, линий</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Бомбы</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Драконы</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Stops walkers and blasts.</source>
        <translation>Не пропускает ни идущих, ни взрывы.</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>A blast destroys it, and stops there.</source>
        <translation>Взрыв разрушает её и дальше не идёт.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Lies under earth, and opens when no dragon or bot is left. A field without one is a battle.</source>
        <translation>Спрятана под землёй и открывается, когда не осталось драконов и ботов. Поле без двери — это битва.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Wanders about and eats players.</source>
        <translation>Бродит по полю и ест игроков.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Digs, collects bonuses and bombs players.</source>
        <translation>Копает, собирает бонусы и взрывает игроков.</translation>
    </message>
    <message>
        <source>Other start</source>
        <translation>Другой старт</translation>
    </message>
    <message>
        <source>Where another player starts. In a battle, a bot may take it.</source>
        <translation>Здесь начинает другой игрок. В битве это место может занять бот.</translation>
    </message>
    <message>
        <source>Bomb bonus</source>
        <translation>Бонус бомбы</translation>
    </message>
    <message>
        <source>Lies under earth. One more bomb at a time.</source>
        <translation>Спрятан под землёй. На одну бомбу больше за раз.</translation>
    </message>
    <message>
        <source>Power bonus</source>
        <translation>Бонус силы</translation>
    </message>
    <message>
        <source>Lies under earth. Blasts reach one cell further.</source>
        <translation>Спрятан под землёй. Взрывы бьют на клетку дальше.</translation>
    </message>
    <message>
        <source>Life bonus</source>
        <translation>Бонус жизни</translation>
    </message>
    <message>
        <source>Lies under earth. One more life.</source>
        <translation>Спрятан под землёй. Ещё одна жизнь.</translation>
    </message>
    <message>
        <source>Bot step, ms</source>
        <translation>Шаг бота, мс</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Bomb bonuses</source>
        <translation>Бонусы бомб</translation>
    </message>
    <message>
        <source>Power bonuses</source>
        <translation>Бонусы силы</translation>
    </message>
    <message>
        <source>Life bonuses</source>
        <translation>Бонусы жизни</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Бомбер</translation>
    </message>
    <message>
        <source>Walk: arrows or W A S D    Bomb: Space</source>
        <translation>Ходьба: стрелки или W A S D    Бомба: пробел</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Цитадель</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Par, seconds</source>
        <translation>Норма, с</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Solid. The player stands on it, slides down it and kicks off it.</source>
        <translation>Непроходима. Игрок стоит на ней, скользит по ней и отталкивается от неё.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Лава</translation>
    </message>
    <message>
        <source>Deadly to touch.</source>
        <translation>Прикосновение смертельно.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Taking the last one wins the level.</source>
        <translation>Последняя собранная приносит победу.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Where the run starts. Needs a free cell above it.</source>
        <translation>Место старта. Над ним нужна свободная клетка.</translation>
    </message>
    <message>
        <source>Horizontal fireball</source>
        <translation>Огненный шар ↔</translation>
    </message>
    <message>
        <source>Flies left and right between obstacles.</source>
        <translation>Летает влево и вправо между препятствиями.</translation>
    </message>
    <message>
        <source>Vertical fireball</source>
        <translation>Огненный шар ↕</translation>
    </message>
    <message>
        <source>Flies down and up between obstacles.</source>
        <translation>Летает вниз и вверх между препятствиями.</translation>
    </message>
    <message>
        <source>Fire rain</source>
        <translation>Огненный дождь</translation>
    </message>
    <message>
        <source>Falls, and starts again from its cell.</source>
        <translation>Падает и снова появляется в своей клетке.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Платформер</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Бег: ← → или A D    Прыжок: ↑, W или пробел</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Deadly to run into.</source>
        <translation>Столкновение смертельно.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>Drag from the head to the tail to draw it.</source>
        <translation>Чтобы нарисовать, ведите от головы к хвосту.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>One point, and you grow by one.</source>
        <translation>Одно очко и одна клетка длины.</translation>
    </message>
    <message>
        <source>Inverse apple</source>
        <translation>Яблоко-поворот</translation>
    </message>
    <message>
        <source>The same, but it turns you left or right.</source>
        <translation>То же, но поворачивает вас влево или вправо.</translation>
    </message>
    <message>
        <source>Bug apple</source>
        <translation>Яблоко с жуком</translation>
    </message>
    <message>
        <source>The same, but your head jumps somewhere else.</source>
        <translation>То же, но голова переносится в другое место.</translation>
    </message>
    <message>
        <source>Rainbow apple</source>
        <translation>Радужное яблоко</translation>
    </message>
    <message>
        <source>Costs a point and a length. For four seconds you fade, and pass through walls and yourself.</source>
        <translation>Отнимает очко и клетку длины. Четыре секунды вы прозрачны и проходите сквозь стены и себя.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Яблоки</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>По рисунку</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Границы</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Особые яблоки</translation>
    </message>
    <message>
        <source>Steer: arrows or a swipe
Pause: Space</source>
        <translation>Поворот: стрелки или свайп
Пауза: пробел</translation>
    </message>
    <message>
        <source>Off the Mark</source>
        <translation>Почин</translation>
    </message>
    <message>
        <source>Win a level of the platformer.</source>
        <translation>Пройдите уровень платформера.</translation>
    </message>
    <message>
        <source>Deep Pockets</source>
        <translation>Полные карманы</translation>
    </message>
    <message>
        <source>Collect 500 coins.</source>
        <translation>Соберите 500 монет.</translation>
    </message>
    <message>
        <source>Over the Hills</source>
        <translation>За холмами</translation>
    </message>
    <message>
        <source>Win every level of Sunny Meadow.</source>
        <translation>Пройдите весь «Солнечный луг».</translation>
    </message>
    <message>
        <source>Out of the Fire</source>
        <translation>Из огня</translation>
    </message>
    <message>
        <source>Win every level of Ember Caverns.</source>
        <translation>Пройдите все «Тлеющие пещеры».</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>На вершине мира</translation>
    </message>
    <message>
        <source>Win every level of Sky Citadel.</source>
        <translation>Пройдите всю «Небесную цитадель».</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Золотая лихорадка</translation>
    </message>
    <message>
        <source>Win gold on 12 levels of the campaign.</source>
        <translation>Получите золото на 12 уровнях кампании.</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>По яблоку в день</translation>
    </message>
    <message>
        <source>Eat 365 apples.</source>
        <translation>Съешьте 365 яблок.</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Фруктовый салат</translation>
    </message>
    <message>
        <source>Eat all four kinds of apple in one round.</source>
        <translation>Съешьте яблоки всех четырёх видов за раунд.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Долгий путь</translation>
    </message>
    <message>
        <source>Score 40 in one round.</source>
        <translation>Наберите 40 очков за раунд.</translation>
    </message>
    <message>
        <source>Snake Charmer</source>
        <translation>Заклинатель змей</translation>
    </message>
    <message>
        <source>Win every Snake level that has a goal.</source>
        <translation>Пройдите все уровни «Змейки» с целью.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Подчистую</translation>
    </message>
    <message>
        <source>Clear 100 lines.</source>
        <translation>Уберите 100 линий.</translation>
    </message>
    <message>
        <source>Four at a Blow</source>
        <translation>Одним махом</translation>
    </message>
    <message>
        <source>Clear four lines with one figure.</source>
        <translation>Уберите четыре линии одной фигурой.</translation>
    </message>
    <message>
        <source>Steady Hands</source>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Clear 25 lines in one round.</source>
        <translation>Уберите 25 линий за раунд.</translation>
    </message>
    <message>
        <source>Perfect Fit</source>
        <translation>Точь-в-точь</translation>
    </message>
    <message>
        <source>Win every Blocks level that has a goal.</source>
        <translation>Пройдите все уровни «Блоков» с целью.</translation>
    </message>
    <message>
        <source>Dragon Slayer</source>
        <translation>Драконоборец</translation>
    </message>
    <message>
        <source>Blow up 50 dragons.</source>
        <translation>Взорвите 50 драконов.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Цепная реакция</translation>
    </message>
    <message>
        <source>Set off three of your bombs at once.</source>
        <translation>Взорвите три свои бомбы разом.</translation>
    </message>
    <message>
        <source>Last One Standing</source>
        <translation>Последний герой</translation>
    </message>
    <message>
        <source>Win a battle.</source>
        <translation>Победите в битве.</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>Последняя дверь</translation>
    </message>
    <message>
        <source>Win every level of the Bomber campaign.</source>
        <translation>Пройдите всю кампанию «Бомбера».</translation>
    </message>
    <message>
        <source>Heavy Feet</source>
        <translation>Тяжёлая поступь</translation>
    </message>
    <message>
        <source>Stomp 30 monsters.</source>
        <translation>Растопчите 30 монстров.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Вместе веселее</translation>
    </message>
    <message>
        <source>Win a level with two players.</source>
        <translation>Пройдите уровень вдвоём.</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Туда и обратно</translation>
    </message>
    <message>
        <source>Win every level of Adventure.</source>
        <translation>Пройдите все уровни «Приключения».</translation>
    </message>
    <message>
        <source>Winning Habit</source>
        <translation>Привычка побеждать</translation>
    </message>
    <message>
        <source>Win 50 times.</source>
        <translation>Победите 50 раз.</translation>
    </message>
    <message>
        <source>Never Give Up</source>
        <translation>Не сдаваться</translation>
    </message>
    <message>
        <source>Lose 100 times, and keep playing.</source>
        <translation>Проиграйте 100 раз и не бросьте игру.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>На все руки</translation>
    </message>
    <message>
        <source>Win a built-in level in three different games.</source>
        <translation>Пройдите по встроенному уровню в трёх играх.</translation>
    </message>
    <message>
        <source>Sunny Meadow</source>
        <translation>Солнечный луг</translation>
    </message>
    <message>
        <source>Ember Caverns</source>
        <translation>Тлеющие пещеры</translation>
    </message>
    <message>
        <source>Sky Citadel</source>
        <translation>Небесная цитадель</translation>
    </message>
    <message>
        <source>Bomber Battles</source>
        <translation>Битвы</translation>
    </message>
    <message>
        <source>For generating a field:</source>
        <translation>Для генерации поля:</translation>
    </message>
    <message>
        <source>left</source>
        <translation>осталось</translation>
    </message>
    <message>
        <source>Frost Peaks</source>
        <translation>Морозные вершины</translation>
    </message>
    <message>
        <source>The Clockworks</source>
        <translation>Часовой завод</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Мороз</translation>
    </message>
    <message>
        <source>Clockworks</source>
        <translation>Механизмы</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Основное</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Опасности</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Переключатели</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Moving ground</source>
        <translation>Подвижные опоры</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Ключи и замки</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>Телепорты</translation>
    </message>
    <message>
        <source>The team keeps it, and it opens every lock of its shape.</source>
        <translation>Остаётся у команды и открывает все замки своей формы.</translation>
    </message>
    <message>
        <source>Solid until it is touched with its key.</source>
        <translation>Закрыт, пока его не коснутся с нужным ключом.</translation>
    </message>
    <message>
        <source>Leads to the other one with its number. Place exactly two.</source>
        <translation>Ведёт ко второму с тем же номером. Ставьте ровно два.</translation>
    </message>
    <message>
        <source>Opens every gate of its kind while a player stands on it.</source>
        <translation>Открывает все ворота своего вида, пока на ней стоит игрок.</translation>
    </message>
    <message>
        <source>Takes one hit from anything but lava.</source>
        <translation>Принимает один удар от чего угодно, кроме лавы.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Шипы</translation>
    </message>
    <message>
        <source>Stick to the wall that they touch. A shield takes the hit.</source>
        <translation>Крепятся к стене, которой касаются. Щит принимает удар.</translation>
    </message>
    <message>
        <source>Spiked walker</source>
        <translation>Колючий ходок</translation>
    </message>
    <message>
        <source>A monster that cannot be stomped.</source>
        <translation>Монстр, которого нельзя растоптать.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Летун</translation>
    </message>
    <message>
        <source>Patrols its row between walls. Stomp it for a bounce.</source>
        <translation>Летает по своему ряду от стены до стены. От него можно отскочить.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Пушка</translation>
    </message>
    <message>
        <source>A solid block that fires along its row every 2.5 seconds.</source>
        <translation>Твёрдый блок, стреляет вдоль своего ряда каждые 2,5 секунды.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Throws a player 7 cells up, or 9 with jump held.</source>
        <translation>Подбрасывает на 7 клеток, а с зажатым прыжком на 9.</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Хрупкий блок</translation>
    </message>
    <message>
        <source>Falls half a second after a player steps on it, and returns after three.</source>
        <translation>Падает через полсекунды под игроком и возвращается через три.</translation>
    </message>
    <message>
        <source>Left conveyor</source>
        <translation>Конвейер влево</translation>
    </message>
    <message>
        <source>Carries players and monsters to the left.</source>
        <translation>Везёт игроков и монстров влево.</translation>
    </message>
    <message>
        <source>Right conveyor</source>
        <translation>Конвейер вправо</translation>
    </message>
    <message>
        <source>Carries players and monsters to the right.</source>
        <translation>Везёт игроков и монстров вправо.</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Подвижная платформа</translation>
    </message>
    <message>
        <source>Sets off to the right and turns at walls. A run of them moves as one.</source>
        <translation>Едет вправо и разворачивается у стен. Соседние движутся как одна.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Sets off upwards and turns at walls. A run of them moves as one.</source>
        <translation>Едет вверх и разворачивается у стен. Соседние движутся как один.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Табличка</translation>
    </message>
    <message>
        <source>Shows its text to a player who is near. Click it to type.</source>
        <translation>Показывает текст игроку рядом. Щёлкните, чтобы ввести его.</translation>
    </message>
    <message>
        <source>Round plate</source>
        <translation>Круглая плита</translation>
    </message>
    <message>
        <source>Opens every round gate while a player stands on it.</source>
        <translation>Открывает все круглые ворота, пока на ней стоит игрок.</translation>
    </message>
    <message>
        <source>Round gate</source>
        <translation>Круглые ворота</translation>
    </message>
    <message>
        <source>Solid unless a round plate is pressed.</source>
        <translation>Закрыты, пока не нажата круглая плита.</translation>
    </message>
    <message>
        <source>Square plate</source>
        <translation>Квадратная плита</translation>
    </message>
    <message>
        <source>Opens every square gate while a player stands on it.</source>
        <translation>Открывает все квадратные ворота, пока на ней стоит игрок.</translation>
    </message>
    <message>
        <source>Square gate</source>
        <translation>Квадратные ворота</translation>
    </message>
    <message>
        <source>Solid unless a square plate is pressed.</source>
        <translation>Закрыты, пока не нажата квадратная плита.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Рычаг</translation>
    </message>
    <message>
        <source>Walk into it to swap the two kinds of lever block.</source>
        <translation>Пройдите через него, чтобы переключить оба вида блоков.</translation>
    </message>
    <message>
        <source>Solid lever block</source>
        <translation>Твёрдый блок рычага</translation>
    </message>
    <message>
        <source>Starts solid. A lever opens it.</source>
        <translation>Сначала твёрдый. Рычаг открывает его.</translation>
    </message>
    <message>
        <source>Open lever block</source>
        <translation>Открытый блок рычага</translation>
    </message>
    <message>
        <source>Starts open. A lever makes it solid.</source>
        <translation>Сначала открыт. Рычаг делает его твёрдым.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Красный ключ</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Синий ключ</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Жёлтый ключ</translation>
    </message>
    <message>
        <source>Red lock</source>
        <translation>Красный замок</translation>
    </message>
    <message>
        <source>Blue lock</source>
        <translation>Синий замок</translation>
    </message>
    <message>
        <source>Yellow lock</source>
        <translation>Жёлтый замок</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>Телепорт 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>Телепорт 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>Телепорт 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>Телепорт 4</translation>
    </message>
    <message>
        <source>Teleporter 5</source>
        <translation>Телепорт 5</translation>
    </message>
    <message>
        <source>Teleporter 6</source>
        <translation>Телепорт 6</translation>
    </message>
    <message>
        <source>Teleporter 7</source>
        <translation>Телепорт 7</translation>
    </message>
    <message>
        <source>Teleporter 8</source>
        <translation>Телепорт 8</translation>
    </message>
    <message>
        <source>Teleporter 9</source>
        <translation>Телепорт 9</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Присесть</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Fixed order</source>
        <translation>Заданный порядок</translation>
    </message>
    <message>
        <source>Bot speed</source>
        <translation>Скорость ботов</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Один раунд</translation>
    </message>
    <message>
        <source>First to 2</source>
        <translation>До 2 побед</translation>
    </message>
    <message>
        <source>First to 3</source>
        <translation>До 3 побед</translation>
    </message>
    <message>
        <source>First to 5</source>
        <translation>До 5 побед</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Внезапная смерть</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>After 1:00</source>
        <translation>Через 1:00</translation>
    </message>
    <message>
        <source>After 1:30</source>
        <translation>Через 1:30</translation>
    </message>
    <message>
        <source>After 3:00</source>
        <translation>Через 3:00</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Пинок</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Коньки</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Пульт</translation>
    </message>
    <message>
        <source>Lies under earth. Walk into a bomb to send it sliding.</source>
        <translation>Лежит под землёй. Толкните бомбу, и она покатится.</translation>
    </message>
    <message>
        <source>Lies under earth. You walk faster, up to three times over.</source>
        <translation>Лежит под землёй. Ускоряет шаг; действует до трёх раз.</translation>
    </message>
    <message>
        <source>Lies under earth. Three bombs that wait for a second press of the bomb key.</source>
        <translation>Лежит под землёй. Три бомбы, которые ждут второго нажатия.</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Пузырь</translation>
    </message>
    <message>
        <source>Lies under earth. For ten seconds no flame or dragon hurts you.</source>
        <translation>Лежит под землёй. Десять секунд не страшны ни пламя, ни драконы.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Идти</translation>
    </message>
    <message>
        <source>Drop a bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Special bonuses</source>
        <translation>Особые бонусы</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Повороты</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Stand on it, or bump into it.</source>
        <translation>На ней можно стоять, сквозь неё не пройти.</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <translation>Соберите все, чтобы победить.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>The four corners cannot hold so many players and bots</source>
        <translation>В четырёх углах не поместится столько игроков и ботов</translation>
    </message>
    <message>
        <source>The door does not fit: a field of size %1 with these bots has no room for it</source>
        <translation>Дверь не помещается: на поле размера %1 с этими ботами для неё нет места</translation>
    </message>
    <message>
        <source>The dragons do not fit: a field of size %1 has room for %2</source>
        <translation>Драконы не помещаются: поле размера %1 вмещает только %2</translation>
    </message>
    <message>
        <source>The bonuses do not fit: beside its dragons, a field of size %1 has room for %2</source>
        <translation>Бонусы не помещаются: кроме драконов, поле размера %1 вмещает только %2</translation>
    </message>
</context>
<context>
    <name>GridChoice</name>
    <message>
        <source>the level here cannot be read: %1</source>
        <translation>этот уровень нельзя прочитать: %1</translation>
    </message>
    <message>
        <source>The grid at line %1 of the file was passed over: %2</source>
        <translation>Карта в строке %1 файла пропущена: %2</translation>
    </message>
    <message>
        <source>it stands in a comment</source>
        <translation>карта находится в комментарии</translation>
    </message>
    <message>
        <source>it has no start (@)</source>
        <translation>на карте нет старта (@)</translation>
    </message>
</context>
<context>
    <name>GridFinder</name>
    <message>
        <source>Only the rows were read: %1</source>
        <translation>Прочитаны только строки: %1</translation>
    </message>
    <message>
        <source>The list of this level&apos;s rows is not closed, or holds more than text in quotes, so rows may be missing</source>
        <translation>Список строк этого уровня не закрыт или содержит не только текст в кавычках, поэтому часть строк может отсутствовать</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Choose a level first</source>
        <translation>Сначала выберите уровень</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>&quot;%1&quot; is not an input word: expected a tick count from 1, then buttons out of L, R, U, D and A, or - for none, as in 12RU</source>
        <translation>«%1» — не слово сценария: нужно число тактов от 1, затем кнопки из L, R, U, D и A или -, если их нет, например 12RU</translation>
    </message>
    <message>
        <source>the inputs are longer than the limit of %1 ticks</source>
        <translation>сценарий длиннее предела в %1 тактов</translation>
    </message>
</context>
<context>
    <name>Insight</name>
    <message>
        <source>Repair</source>
        <translation>исправление</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Не удаётся записать в стандартный вывод: %1</translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation>не указан параметр --%1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>стандартный ввод</translation>
    </message>
    <message>
        <source>%1 has no level &quot;%2&quot;: --level must be from 1 to %3</source>
        <translation>в %1 нет уровня «%2»: --level должен быть от 1 до %3</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0, not &quot;%1&quot;</source>
        <translation>--seed должен быть целым числом от 0, а не «%1»</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0, not &quot;%1&quot;</source>
        <translation>--seconds должен быть числом больше 0, а не «%1»</translation>
    </message>
    <message>
        <source>%1: level %2: %3</source>
        <translation>%1: уровень %2: %3</translation>
    </message>
    <message>
        <source>--map must be one symbol, = and one symbol, such as &apos;#=x&apos; or &apos;.= &apos;, not &quot;%1&quot;</source>
        <translation>--map должен состоять из символа, знака = и символа, например &apos;#=x&apos; или &apos;.= &apos;, а не &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--map gives %1 two meanings</source>
        <translation>--map задаёт для %1 два значения</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels and is not overwritten; give another name</source>
        <translation>В %1 есть не только набор уровней, и он не перезаписан; укажите другое имя</translation>
    </message>
    <message>
        <source>too many --inputs: %1</source>
        <translation>слишком много --inputs: %1</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>this is not a valid escape; write \\ for a backslash</source>
        <translation>недопустимая escape-последовательность; обратная косая черта пишется как \\</translation>
    </message>
    <message>
        <source>${...} would have to be run as code, which is never done</source>
        <translation>${...} пришлось бы выполнить как код, а код никогда не выполняется</translation>
    </message>
</context>
<context>
    <name>JsonTree</name>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>файл оборван: ожидается %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>ожидается %1, а найдено %2</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>запятая или %1</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>двоеточие</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>у этого текста нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>a list, an object, quoted text or a number</source>
        <translation>список, объект, текст в кавычках или число</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Up, jump</source>
        <translation>Вверх, прыжок</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Down, crouch</source>
        <translation>Вниз, присесть</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Игрок %1: %2</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Клавиша %1</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>in a sentence</comment>
        <extracomment>The space bar, exactly as the games&apos; controls and the first level&apos;s hint spell it.</extracomment>
        <translation>пробел</translation>
    </message>
    <message>
        <source>arrows</source>
        <extracomment>The arrow keys, exactly as the games&apos; controls spell it.</extracomment>
        <translation>стрелки</translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message>
        <source>&quot;%1&quot; is ignored: it must be text in quotes</source>
        <translation>Ключ &quot;%1&quot; пропущен: нужен текст в кавычках</translation>
    </message>
    <message>
        <source>&quot;options&quot; must be an object</source>
        <translation>Значение &quot;options&quot; должно быть объектом</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is unknown and ignored</source>
        <translation>Параметр &quot;%1&quot; неизвестен и пропущен</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; must be %2, not %3</source>
        <translation>Параметр &quot;%1&quot; принимает %2, а не %3</translation>
    </message>
    <message numerus="yes">
        <source>Unknown symbol %1 in %n cell(s) plays as empty</source>
        <translation>
            <numerusform>Неизвестный символ %1 в %n клетке считается пустотой</numerusform>
            <numerusform>Неизвестный символ %1 в %n клетках считается пустотой</numerusform>
            <numerusform>Неизвестный символ %1 в %n клетках считается пустотой</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; did you mean a space?</source>
        <translation>%1; может быть, нужен пробел?</translation>
    </message>
    <message>
        <source>%1; did you mean %2 (%3)?</source>
        <translation>%1; может быть, нужен %2 (%3)?</translation>
    </message>
    <message>
        <source>%1; with &quot;format&quot;: %2 it is a piece (%3)</source>
        <translation>%1; при &quot;format&quot;: %2 это элемент (%3)</translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message>
        <source>a level must be a list of rows, or an object with &quot;rows&quot;</source>
        <translation>уровень должен быть списком строк или объектом с ключом &quot;rows&quot;</translation>
    </message>
    <message>
        <source>this is not a text file: it holds %1</source>
        <translation>это не текстовый файл: в нём есть %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tab(s) in the rows, each read as one empty cell</source>
        <translation>
            <numerusform>В строках %n табуляция; каждая читается как одна пустая клетка</numerusform>
            <numerusform>В строках %n табуляции; каждая читается как одна пустая клетка</numerusform>
            <numerusform>В строках %n табуляций; каждая читается как одна пустая клетка</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>значение &quot;rows&quot; должно быть списком строк в кавычках</translation>
    </message>
    <message>
        <source>a row must be text in quotes</source>
        <translation>строка должна быть текстом в кавычках</translation>
    </message>
    <message>
        <source>this level has no &quot;rows&quot;</source>
        <translation>у этого уровня нет ключа &quot;rows&quot;</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated; the last one is used</source>
        <translation>Ключ &quot;%1&quot; повторяется; используется последний</translation>
    </message>
    <message>
        <source>A comma is missing before this level</source>
        <translation>Перед этим уровнем пропущена запятая</translation>
    </message>
</context>
<context>
    <name>LevelSchema</name>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Setting Out</source>
        <translation>В путь</translation>
    </message>
    <message>
        <source>Hold the jump key to jump higher. Land on monsters, and crouch to get through a gap.</source>
        <translation>Держите клавишу прыжка, чтобы прыгнуть выше. Прыгайте на монстров и пригибайтесь в узких проходах.</translation>
    </message>
    <message>
        <source>Seven-League Boots</source>
        <translation>Сапоги-скороходы</translation>
    </message>
    <message>
        <source>Boots last ten seconds. Use them before they blink out.</source>
        <translation>Сапоги действуют десять секунд. Успейте, пока они не исчезли.</translation>
    </message>
    <message>
        <source>Ember Steps</source>
        <translation>Тлеющие ступени</translation>
    </message>
    <message>
        <source>The Bell Tower</source>
        <translation>Колокольня</translation>
    </message>
    <message>
        <source>Platforms let you through from below. The way out is at the top.</source>
        <translation>Платформы пропускают снизу. Выход на самом верху.</translation>
    </message>
    <message>
        <source>A Leg Up</source>
        <translation>Подсади меня</translation>
    </message>
    <message>
        <source>Stand on your partner&apos;s head to climb four cells. A plate opens the way for the one below.</source>
        <translation>Встаньте напарнику на голову, чтобы подняться на четыре клетки. Плита откроет путь тому, кто внизу.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Только после вас</translation>
    </message>
    <message>
        <source>Gates stay open only while someone stands on a plate. Take turns.</source>
        <translation>Ворота открыты, только пока кто-то стоит на плите. Проходите по очереди.</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>Верхом и низом</translation>
    </message>
    <message>
        <source>One takes the high road and holds the plate, while the other fetches the coins below.</source>
        <translation>Один идёт поверху и держит плиту, другой собирает монеты внизу.</translation>
    </message>
    <message>
        <source>The King&apos;s Balcony</source>
        <translation>Королевский балкон</translation>
    </message>
    <message>
        <source>Bring your partner all the way up: the last wall takes two.</source>
        <translation>Доведите напарника до самого верха: последнюю стену одолеть можно только вдвоём.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Четыре сада</translation>
    </message>
    <message>
        <source>Dig out of your garden. The best bonuses lie in the middle.</source>
        <translation>Прокопайте выход из своего сада. Лучшие бонусы лежат в центре.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Перекрёстный огонь</translation>
    </message>
    <message>
        <source>Open lanes and long flames. Never stand still in a lane.</source>
        <translation>Открытые проходы и длинное пламя. Не стойте в проходе.</translation>
    </message>
    <message>
        <source>The Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>A dragon guards each gate of the vault.</source>
        <translation>Каждый вход в сокровищницу стережёт дракон.</translation>
    </message>
    <message>
        <source>Pot Luck</source>
        <translation>Как повезёт</translation>
    </message>
    <message>
        <source>A new field for every battle.</source>
        <translation>Новое поле в каждой битве.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>A wide well and all the time in the world.</source>
        <translation>Широкий колодец и сколько угодно времени.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Every line makes it faster.</source>
        <translation>С каждой линией всё быстрее.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Замочная скважина</translation>
    </message>
    <message>
        <source>Fill the slot in the wall to clear four lines.</source>
        <translation>Заполните щель в стене, чтобы убрать четыре линии.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Build up the low side of the stairs.</source>
        <translation>Достройте низкую сторону лестницы.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Мелочь</translation>
    </message>
    <message>
        <source>Only dominoes and corners, for a comb with narrow teeth.</source>
        <translation>Только домино и уголки — для гребёнки с узкими зубьями.</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Зарытый клад</translation>
    </message>
    <message>
        <source>Clear the front of the wall to reach the gaps behind it.</source>
        <translation>Разберите стену спереди, чтобы добраться до пустот за ней.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Дай пять</translation>
    </message>
    <message>
        <source>Figures of five cells, and a valley to put them in.</source>
        <translation>Фигуры из пяти клеток и долина, куда их уложить.</translation>
    </message>
    <message>
        <source>The Back Yard</source>
        <translation>Задний двор</translation>
    </message>
    <message>
        <source>Blow up both dragons, find the door under the earth and walk in.</source>
        <translation>Взорвите обоих драконов, найдите под землёй дверь и войдите в неё.</translation>
    </message>
    <message>
        <source>Dragon Field</source>
        <translation>Драконье поле</translation>
    </message>
    <message>
        <source>Do not bomb the uncovered door: more dragons come out of it.</source>
        <translation>Не взрывайте найденную дверь: из неё выйдут новые драконы.</translation>
    </message>
    <message>
        <source>The Digger</source>
        <translation>Землекоп</translation>
    </message>
    <message>
        <source>A bot has bombs too. It is slow, so shut it into a dead end.</source>
        <translation>У бота тоже есть бомбы. Он медлителен — заприте его в тупике.</translation>
    </message>
    <message>
        <source>Deep Nest</source>
        <translation>Глубокое гнездо</translation>
    </message>
    <message>
        <source>One bomb sets off another. Flames burn bonuses as well.</source>
        <translation>Одна бомба подрывает другую. Пламя сжигает и бонусы.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Двойная угроза</translation>
    </message>
    <message>
        <source>Bots dodge every blast that leaves them a way out. Leave none.</source>
        <translation>Боты уходят от любого взрыва, если есть куда. Не оставляйте им выхода.</translation>
    </message>
    <message>
        <source>The Powder Keep</source>
        <translation>Пороховая башня</translation>
    </message>
    <message>
        <source>Five bombs, long flames and three quick bots. Keep a corner to hide behind.</source>
        <translation>Пять бомб, длинное пламя и три быстрых бота. Приберегите угол, чтобы спрятаться.</translation>
    </message>
    <message>
        <source>Mind Your Head</source>
        <translation>Берегите голову</translation>
    </message>
    <message>
        <source>A low roof cuts your jump short, so take off close to the edge.</source>
        <translation>Низкий свод укорачивает прыжок, так что прыгайте с самого края.</translation>
    </message>
    <message>
        <source>Dripstone Hall</source>
        <translation>Зал сталактитов</translation>
    </message>
    <message>
        <source>Every stalactite drips fire. Find the dry spots and wait there.</source>
        <translation>С каждого сталактита капает огонь. Найдите сухие места и пережидайте там.</translation>
    </message>
    <message>
        <source>The Old Mine</source>
        <translation>Старая шахта</translation>
    </message>
    <message>
        <source>Work down the three galleries, hopping the fire that rolls along each.</source>
        <translation>Спуститесь по трём штольням, перепрыгивая катящийся по ним огонь.</translation>
    </message>
    <message>
        <source>Geyser Lake</source>
        <translation>Озеро гейзеров</translation>
    </message>
    <message>
        <source>Fire leaps between the stones. Jump over it when it sinks low.</source>
        <translation>Между камнями бьёт огонь. Прыгайте, когда он опустится.</translation>
    </message>
    <message>
        <source>The Chimney</source>
        <translation>Дымоход</translation>
    </message>
    <message>
        <source>Climb the cool rock, rest in a cave, and cross over to dodge the lava.</source>
        <translation>Лезьте по холодному камню, отдыхайте в пещерах и меняйте сторону, обходя лаву.</translation>
    </message>
    <message>
        <source>The Geode</source>
        <translation>Жеода</translation>
    </message>
    <message>
        <source>Circle the great crystal, then drop in from above for its treasure.</source>
        <translation>Обойдите огромный кристалл и спрыгните в него сверху за сокровищем.</translation>
    </message>
    <message>
        <source>The Long Drop</source>
        <translation>Долгое падение</translation>
    </message>
    <message>
        <source>Slide on the wall to wait for a gap, then let go and fall through it.</source>
        <translation>Скользите по стене, дождитесь просвета, затем отпустите её и падайте.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Gullet</source>
        <translation>Глотка дракона</translation>
    </message>
    <message>
        <source>Past the teeth, down the throat and over the belly lies the hoard.</source>
        <translation>Мимо зубов, вниз по глотке и через брюхо — к сокровищам.</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Крепостные стены</translation>
    </message>
    <message>
        <source>Fiery sentries pace the walls. Drop in behind them, take the coin and hop out.</source>
        <translation>По стенам ходят огненные часовые. Спрыгните им за спину, возьмите монету и выбирайтесь.</translation>
    </message>
    <message>
        <source>Broken Viaduct</source>
        <translation>Старый виадук</translation>
    </message>
    <message>
        <source>The bridge is down in places. Watch each lantern before you leap.</source>
        <translation>Мост местами обрушен. Перед прыжком следите за каждым фонарём.</translation>
    </message>
    <message>
        <source>Hanging Banners</source>
        <translation>Знамёна</translation>
    </message>
    <message>
        <source>Too far to land on top? Catch the side of a banner and climb it.</source>
        <translation>Не допрыгнуть до верха? Зацепитесь за край знамени и лезьте по нему.</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <translation>Дозорная башня</translation>
    </message>
    <message>
        <source>Every floor has its own guard. Climb from one to the next to the roof.</source>
        <translation>На каждом этаже свой страж. Поднимайтесь этаж за этажом до крыши.</translation>
    </message>
    <message>
        <source>Chandelier Hall</source>
        <translation>Зал с люстрами</translation>
    </message>
    <message>
        <source>Cross the flooded hall below, then come back over the chandeliers.</source>
        <translation>Пересеките затопленный зал понизу и вернитесь по люстрам.</translation>
    </message>
    <message>
        <source>The Sky Fleet</source>
        <translation>Небесный флот</translation>
    </message>
    <message>
        <source>Board each airship in turn, and beware the sparks from its balloon.</source>
        <translation>Перебирайтесь с дирижабля на дирижабль и берегитесь искр из-под баллонов.</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Литейная</translation>
    </message>
    <message>
        <source>The vats are full to the brim. Land on their rims and keep your nerve.</source>
        <translation>Чаны полны до краёв. Приземляйтесь на их кромки и не теряйте хладнокровия.</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Over the bridge, through the gate and up the keep: the crown awaits!</source>
        <translation>Через мост, в ворота и на вершину башни: корона ждёт!</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Run with ← → or A D. Jump with ↑, W or Space. Collect every coin!</source>
        <translation>Бег: ← → или A D. Прыжок: ↑, W или пробел. Соберите все монеты!</translation>
    </message>
    <message>
        <source>Island Hop</source>
        <translation>По островам</translation>
    </message>
    <message>
        <source>Jump from island to island. You can steer while you are in the air.</source>
        <translation>Прыгайте с острова на остров. В воздухе можно менять направление.</translation>
    </message>
    <message>
        <source>Hot Springs</source>
        <translation>Горячие ключи</translation>
    </message>
    <message>
        <source>Lava melts you at a touch, so jump over it. You can try as often as you like.</source>
        <translation>Лава губит с одного касания, так что перепрыгивайте её. Пробовать можно сколько угодно.</translation>
    </message>
    <message>
        <source>Rolling Fire</source>
        <translation>Бегущий огонь</translation>
    </message>
    <message>
        <source>These fireballs roll from side to side. Wait on a bank, then hop over them.</source>
        <translation>Эти огненные шары катаются из стороны в сторону. Подождите на пригорке и перепрыгните их.</translation>
    </message>
    <message>
        <source>Hanging Gardens</source>
        <translation>Висячие сады</translation>
    </message>
    <message>
        <source>These fireballs bob up and down. Run underneath while they are high.</source>
        <translation>Эти огненные шары летают вверх и вниз. Пробегайте под ними, пока они высоко.</translation>
    </message>
    <message>
        <source>Fire Shower</source>
        <translation>Огненный ливень</translation>
    </message>
    <message>
        <source>Fire rain falls in a steady beat. Let a drop pass, then dash through.</source>
        <translation>Огненный дождь падает в ровном ритме. Пропустите каплю и бегите.</translation>
    </message>
    <message>
        <source>The Ravine</source>
        <translation>Ущелье</translation>
    </message>
    <message>
        <source>As you fall, hold toward a wall to slide down it slowly. Let go to drop.</source>
        <translation>Падая, прижмитесь к стене, чтобы медленно скользить по ней. Отпустите клавишу, чтобы упасть.</translation>
    </message>
    <message>
        <source>Table Mountains</source>
        <translation>Столовые горы</translation>
    </message>
    <message>
        <source>Hold toward a wall and jump to kick upward. Keep both held to climb.</source>
        <translation>Прижмитесь к стене и прыгните, чтобы оттолкнуться вверх. Держите обе клавиши, чтобы лезть.</translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Your own world, with new walls every round.</source>
        <translation>Ваш собственный мир, с новыми стенами в каждом раунде.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Первый укус</translation>
    </message>
    <message>
        <source>Steer with the arrows and eat eight apples.</source>
        <translation>Управляйте стрелками и съешьте восемь яблок.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Яблоневый сад</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Петляйте между рядами деревьев.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <translation>Вокруг света</translation>
    </message>
    <message>
        <source>No borders here: leave on one side and come in on the other.</source>
        <translation>Границ здесь нет: уйдёте с одной стороны — появитесь с другой.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Четыре комнаты</translation>
    </message>
    <message>
        <source>The doors are narrow. Do not leave your tail in one.</source>
        <translation>Двери узкие. Не оставляйте в них хвост.</translation>
    </message>
    <message>
        <source>Strange Fruit</source>
        <translation>Странные плоды</translation>
    </message>
    <message>
        <source>Violet apples turn you, and bugs throw you across the garden.</source>
        <translation>Фиолетовые яблоки поворачивают вас, а жуки бросают через весь сад.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Сокровищница</translation>
    </message>
    <message>
        <source>The door is on the far side. A rainbow apple is the short way in.</source>
        <translation>Дверь с дальней стороны. Радужное яблоко — короткий путь внутрь.</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>Серпантин</translation>
    </message>
    <message>
        <source>Long lanes and tight turns, a little faster.</source>
        <translation>Длинные дорожки и крутые повороты, чуть быстрее.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Ring within ring. Plan your way out before you go in.</source>
        <translation>Кольцо в кольце. Продумайте выход, прежде чем войти.</translation>
    </message>
    <message>
        <source>Steer with ↑ ← ↓ → and eat eight apples.</source>
        <translation>Управляйте клавишами ↑ ← ↓ → и съешьте восемь яблок.</translation>
    </message>
    <message>
        <source>A shield takes one hit, but not from lava. For the last coin, stand on your partner&apos;s head.</source>
        <translation>Щит спасает от одного удара, но не от лавы. За последней монетой прыгайте с головы напарника.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Сборочная линия</translation>
    </message>
    <message>
        <source>Conveyors carry you, and they carry monsters too.</source>
        <translation>Конвейеры везут вас, и монстров тоже.</translation>
    </message>
    <message>
        <source>This one goes your way. The next one does not.</source>
        <translation>Этот едет в вашу сторону. Следующий — нет.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Три ключа</translation>
    </message>
    <message>
        <source>A key opens every lock of its shape, and the team keeps it.</source>
        <translation>Ключ открывает все замки своей формы и остаётся у команды.</translation>
    </message>
    <message>
        <source>A lock makes a fine floor, until you have its key.</source>
        <translation>Замок — отличный пол, пока у вас нет ключа.</translation>
    </message>
    <message>
        <source>Take the key, then walk into the lock.</source>
        <translation>Возьмите ключ и подойдите к замку.</translation>
    </message>
    <message>
        <source>Tick, Tock</source>
        <translation>Тик-так</translation>
    </message>
    <message>
        <source>Every lever swaps the orange blocks and the blue ones.</source>
        <translation>Каждый рычаг переключает оранжевые и синие блоки.</translation>
    </message>
    <message>
        <source>Walk into the lever.</source>
        <translation>Пройдите через рычаг.</translation>
    </message>
    <message>
        <source>Each lever builds the next step, and takes the last one away.</source>
        <translation>Каждый рычаг строит следующую ступень и убирает прошлую.</translation>
    </message>
    <message>
        <source>Shift Work</source>
        <translation>Посменная работа</translation>
    </message>
    <message>
        <source>Each kind of plate opens its own gates. Work in shifts.</source>
        <translation>Каждый вид плит открывает свои ворота. Работайте по очереди.</translation>
    </message>
    <message>
        <source>One upstairs, one downstairs. Open the way for each other.</source>
        <translation>Один наверху, другой внизу. Открывайте путь друг другу.</translation>
    </message>
    <message>
        <source>Pneumatic Post</source>
        <translation>Пневмопочта</translation>
    </message>
    <message>
        <source>Go into a teleporter, and you come out of the one with the same number.</source>
        <translation>Войдите в телепорт — и выйдете из другого с тем же номером.</translation>
    </message>
    <message>
        <source>Step in.</source>
        <translation>Заходите.</translation>
    </message>
    <message>
        <source>You come out as fast as you went in.</source>
        <translation>Вы вылетаете с той же скоростью, с какой влетели.</translation>
    </message>
    <message>
        <source>Firing Range</source>
        <translation>Полигон</translation>
    </message>
    <message>
        <source>Cannons fire every two and a half seconds. The lamp warns you.</source>
        <translation>Пушки стреляют каждые две с половиной секунды. Лампа предупредит.</translation>
    </message>
    <message>
        <source>Jump the ball, or duck it if it flies high.</source>
        <translation>Перепрыгните ядро или пригнитесь, если оно летит высоко.</translation>
    </message>
    <message>
        <source>The Control Room</source>
        <translation>Диспетчерская</translation>
    </message>
    <message>
        <source>One works the levers, and the other makes the crossing.</source>
        <translation>Один работает рычагом, другой переходит.</translation>
    </message>
    <message>
        <source>The control room is up there. It takes a leg up.</source>
        <translation>Диспетчерская наверху. Кого-то придётся подсадить.</translation>
    </message>
    <message>
        <source>This key opens the short cut for your partner.</source>
        <translation>Этот ключ открывает напарнику короткий путь.</translation>
    </message>
    <message>
        <source>The Great Clock</source>
        <translation>Главные часы</translation>
    </message>
    <message>
        <source>Three keys wind the clock. Find them, and climb to its face.</source>
        <translation>Часы заводятся тремя ключами. Найдите их и поднимитесь к циферблату.</translation>
    </message>
    <message>
        <source>The red key lies to the left. Each key leads to the next.</source>
        <translation>Красный ключ слева. Каждый ключ ведёт к следующему.</translation>
    </message>
    <message>
        <source>Spring Thaw</source>
        <translation>Пружинная оттепель</translation>
    </message>
    <message>
        <source>Springs throw you high. Steer while you fly.</source>
        <translation>Пружины подбрасывают высоко. Управляйте в полёте.</translation>
    </message>
    <message>
        <source>Walk into the spring.</source>
        <translation>Шагните на пружину.</translation>
    </message>
    <message>
        <source>Hold jump as you hit a spring, and it throws you higher.</source>
        <translation>Держите прыжок, касаясь пружины, и она подбросит выше.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Тонкий лёд</translation>
    </message>
    <message>
        <source>Cracked blocks give way under you. Keep moving.</source>
        <translation>Треснувшие блоки рушатся под ногами. Не стойте на месте.</translation>
    </message>
    <message>
        <source>They are back after three seconds.</source>
        <translation>Через три секунды они вернутся.</translation>
    </message>
    <message>
        <source>Sometimes it pays to stand still.</source>
        <translation>Иногда полезно постоять.</translation>
    </message>
    <message>
        <source>Icicle Hall</source>
        <translation>Зал сосулек</translation>
    </message>
    <message>
        <source>Spikes hurt from every side, and so does the walker that wears them.</source>
        <translation>Шипы ранят с любой стороны, как и ходок, который их носит.</translation>
    </message>
    <message>
        <source>Tap jump for a short hop.</source>
        <translation>Коротко нажмите прыжок, чтобы прыгнуть низко.</translation>
    </message>
    <message>
        <source>Never land on the one with the shell.</source>
        <translation>Не прыгайте на того, что в панцире.</translation>
    </message>
    <message>
        <source>After a hit you are safe for a moment. Run!</source>
        <translation>После удара вы ненадолго неуязвимы. Бегите!</translation>
    </message>
    <message>
        <source>Ski Lift</source>
        <translation>Подъёмник</translation>
    </message>
    <message>
        <source>Lifts go up and down. You can jump through them from below.</source>
        <translation>Лифты ездят вверх и вниз. Сквозь них можно прыгать снизу.</translation>
    </message>
    <message>
        <source>Mind the spikes on the way up. Keep to the free side.</source>
        <translation>По пути наверх берегитесь шипов. Держитесь свободной стороны.</translation>
    </message>
    <message>
        <source>Wait for the lift, and hop on.</source>
        <translation>Дождитесь лифта и запрыгивайте.</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>Паром</translation>
    </message>
    <message>
        <source>Moving platforms carry you, and turn at walls.</source>
        <translation>Подвижные платформы везут вас и разворачиваются у стен.</translation>
    </message>
    <message>
        <source>Low bridge ahead. Crouch!</source>
        <translation>Впереди низкий мост. Пригнитесь!</translation>
    </message>
    <message>
        <source>Step aboard and enjoy the ride.</source>
        <translation>Всходите на борт, и в добрый путь.</translation>
    </message>
    <message>
        <source>Bat Roost</source>
        <translation>Логово летучих мышей</translation>
    </message>
    <message>
        <source>Flyers patrol from wall to wall. Stomp one, and you bounce.</source>
        <translation>Летуны носятся от стены до стены. Прыгните на одного — и отскочите.</translation>
    </message>
    <message>
        <source>One good bounce wins a heart.</source>
        <translation>Один хороший отскок — и сердце ваше.</translation>
    </message>
    <message>
        <source>Land on its back.</source>
        <translation>Прыгайте ему на спину.</translation>
    </message>
    <message>
        <source>Roped Together</source>
        <translation>В одной связке</translation>
    </message>
    <message>
        <source>Round plates open round gates, and square ones square gates.</source>
        <translation>Круглые плиты открывают круглые ворота, а квадратные — квадратные.</translation>
    </message>
    <message>
        <source>This coin wants a rider on a rider.</source>
        <translation>За этой монетой надо ехать верхом на напарнике.</translation>
    </message>
    <message>
        <source>One holds the plate while the other flies.</source>
        <translation>Один держит плиту, другой взлетает.</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Everything the mountain has taught you, all the way to the top.</source>
        <translation>Всё, чему научила вас гора, — до самой вершины.</translation>
    </message>
    <message>
        <source>Penalty Box</source>
        <translation>Штрафная площадка</translation>
    </message>
    <message>
        <source>Find the boot, then walk into a bomb to send it across the pitch.</source>
        <translation>Найдите бутсу и толкните бомбу через всё поле.</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <translation>Каток</translation>
    </message>
    <message>
        <source>Skates lie beside every start. The rink belongs to the quickest.</source>
        <translation>Коньки лежат у каждого старта. Каток достанется самому быстрому.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Растяжка</translation>
    </message>
    <message>
        <source>A remote bomb waits for your second press. Lay it, hide, and be patient.</source>
        <translation>Бомба с пультом ждёт второго нажатия. Положите её, спрячьтесь и ждите.</translation>
    </message>
    <message>
        <source>Bubble Bath</source>
        <translation>Пенная ванна</translation>
    </message>
    <message>
        <source>In a bubble you can stand in your own fire. It lasts ten seconds.</source>
        <translation>В пузыре можно стоять в собственном огне. Его хватает на десять секунд.</translation>
    </message>
    <message>
        <source>Pocket Duel</source>
        <translation>Карманная дуэль</translation>
    </message>
    <message>
        <source>No room to run. Be first with the second bomb.</source>
        <translation>Бежать некуда. Первым добудьте вторую бомбу.</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>Длинный зал</translation>
    </message>
    <message>
        <source>Three long lanes, and flames that run the length of them.</source>
        <translation>Три длинных прохода и пламя во всю их длину.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>Every cell has its honey. Dig fast, and mind who is digging next door.</source>
        <translation>В каждой ячейке свой мёд. Копайте быстро и следите за соседом.</translation>
    </message>
    <message>
        <source>Dragon&apos;s Den</source>
        <translation>Логово дракона</translation>
    </message>
    <message>
        <source>The dragons are walled in with the treasure. Who dares let them out?</source>
        <translation>Драконы замурованы вместе с сокровищем. Кто рискнёт их выпустить?</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>Четыре острова</translation>
    </message>
    <message>
        <source>Arm yourself on your island. Only the bridges lead to the others.</source>
        <translation>Вооружитесь на своём острове. К остальным ведут только мосты.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Кот в мешке</translation>
    </message>
    <message>
        <source>A new field for every round, with every kind of bonus.</source>
        <translation>Новое поле в каждом раунде и все виды бонусов.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>the level is over the limit of 4,096 cells a side</source>
        <translation>уровень больше предела в 4096 клеток по стороне</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of 4 million cells a level</source>
        <translation>%1 × %2 больше предела в 4 миллиона клеток на уровень</translation>
    </message>
    <message>
        <source>the file is over the limit of 64 MiB</source>
        <translation>файл больше предела в 64 МиБ</translation>
    </message>
    <message>
        <source>the pack is over the limit of 10,000 levels</source>
        <translation>набор больше предела в 10 000 уровней</translation>
    </message>
    <message>
        <source>the nesting is over the limit of 32 deep</source>
        <translation>вложенность глубже предела в 32 уровня</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Loading the level…</source>
        <translation>Загрузка уровня…</translation>
    </message>
    <message>
        <source>Loading the game…</source>
        <translation>Загрузка игры…</translation>
    </message>
    <message>
        <source>Catching up with the game…</source>
        <translation>Догоняем игру…</translation>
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
        <translation>tilecade: не удаётся открыть окно. Остальные команды из tilecade --help работают без дисплея.</translation>
    </message>
</context>
<context>
    <name>MakerRunTexts</name>
    <message>
        <source>the code has a run that belongs to none of its levels</source>
        <translation>в коде есть прохождение, не относящееся ни к одному из его уровней</translation>
    </message>
    <message>
        <source>The maker&apos;s run takes too long to check, and is left out</source>
        <translation>Прохождение автора проверяется слишком долго и пропущено</translation>
    </message>
    <message>
        <source>The maker&apos;s run does not win, and is left out</source>
        <translation>Прохождение автора не приводит к победе и пропущено</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Автор прошёл за %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
</context>
<context>
    <name>MapImporter</name>
    <message numerus="yes">
        <source>%n object(s) without a tile are left out</source>
        <translation>
            <numerusform>Пропущен %n объект без тайла</numerusform>
            <numerusform>Пропущено %n объекта без тайла</numerusform>
            <numerusform>Пропущено %n объектов без тайла</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) outside the map are left out</source>
        <translation>
            <numerusform>Пропущен %n тайл за пределами карты</numerusform>
            <numerusform>Пропущено %n тайла за пределами карты</numerusform>
            <numerusform>Пропущено %n тайлов за пределами карты</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s properties</source>
        <translation>свойства карты</translation>
    </message>
    <message>
        <source>this map is %1, and only an orthogonal one can be a level</source>
        <translation>ориентация этой карты — %1, а уровнем может стать только ортогональная</translation>
    </message>
    <message>
        <source>the map has no width or no height</source>
        <translation>у карты нет ширины или высоты</translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of 64 MiB</source>
        <translation>слои карты после распаковки превышают предел в 64 МиБ</translation>
    </message>
    <message>
        <source>the map is infinite, and nothing is drawn on it</source>
        <translation>карта бесконечная, и на ней ничего не нарисовано</translation>
    </message>
</context>
<context>
    <name>MapTiles</name>
    <message>
        <source>the map has more than 1,000 tilesets</source>
        <translation>в карте больше 1000 наборов тайлов</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be used: %2</source>
        <translation>нельзя использовать набор тайлов %1: %2</translation>
    </message>
    <message>
        <source>the template %1 cannot be used: %2</source>
        <translation>нельзя использовать шаблон %1: %2</translation>
    </message>
    <message>
        <source>only a file on this computer is read</source>
        <translation>читаются только файлы на этом компьютере</translation>
    </message>
    <message>
        <source>it is missing. It was looked for as %1</source>
        <translation>он не найден. Его искали здесь: %1</translation>
    </message>
    <message>
        <source>it is empty, or not an ordinary file</source>
        <translation>он пуст или не является обычным файлом</translation>
    </message>
    <message>
        <source>it is some other kind of file</source>
        <translation>это файл другого типа</translation>
    </message>
    <message>
        <source>tile %1 belongs to none of the map&apos;s tilesets</source>
        <translation>тайл %1 не входит ни в один набор тайлов карты</translation>
    </message>
    <message>
        <source>the map has more than 50,000 different tiles</source>
        <translation>в карте больше 50 000 разных тайлов</translation>
    </message>
    <message>
        <source>Tile %1 of the tileset &quot;%2&quot; has no property &quot;symbol&quot;, and is read as %3</source>
        <translation>У тайла %1 из набора «%2» нет свойства &quot;symbol&quot;, он читается как %3</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The other side runs another version of Tilecade. Everyone needs the same one.</source>
        <translation>У другой стороны иная версия Tilecade. У всех должна быть одна и та же.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Неверный пароль.</translation>
    </message>
    <message>
        <source>There is no such room, or the password is wrong.</source>
        <translation>Такой комнаты нет, или пароль неверен.</translation>
    </message>
    <message>
        <source>There were too many tries. Wait a little, then try again.</source>
        <translation>Слишком много попыток. Подождите немного и повторите.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>В комнате нет мест.</translation>
    </message>
    <message>
        <source>That room name is taken. Choose another.</source>
        <translation>Это название комнаты занято. Выберите другое.</translation>
    </message>
    <message>
        <source>That name is taken by another player. Choose another.</source>
        <translation>Это имя занято другим игроком. Выберите другое.</translation>
    </message>
    <message>
        <source>The relay has no space left. Try again later.</source>
        <translation>На ретрансляторе нет мест. Повторите позже.</translation>
    </message>
    <message>
        <source>That address is a relay. Enter the name of a room too.</source>
        <translation>По этому адресу ретранслятор. Укажите ещё и название комнаты.</translation>
    </message>
    <message>
        <source>That address is a player who hosts, not a relay.</source>
        <translation>По этому адресу игрок-хост, а не ретранслятор.</translation>
    </message>
    <message>
        <source>The guest has left.</source>
        <translation>Гость вышел.</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>Хост вышел.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Связь с хостом потеряна.</translation>
    </message>
    <message>
        <source>The relay has shut down.</source>
        <translation>Ретранслятор остановлен.</translation>
    </message>
    <message>
        <source>The connection to the relay is lost.</source>
        <translation>Связь с ретранслятором потеряна.</translation>
    </message>
    <message>
        <source>Your connection was silent for too long and has been closed.</source>
        <translation>Ваше соединение слишком долго молчало и было закрыто.</translation>
    </message>
    <message>
        <source>Your seat was taken by a new connection with your name.</source>
        <translation>Ваше место заняло новое соединение с вашим именем.</translation>
    </message>
    <message>
        <source>The other side could not accept what this computer sent.</source>
        <translation>Другая сторона не приняла данные этого компьютера.</translation>
    </message>
    <message>
        <source>This computer sent too much, too fast, and was disconnected.</source>
        <translation>Этот компьютер отправлял слишком много данных и был отключён.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the connection is closed.</source>
        <translation>Другая сторона прислала непонятные данные, и соединение закрыто.</translation>
    </message>
    <message>
        <source>The game on this computer keeps differing from the host&apos;s.</source>
        <translation>Игра на этом компьютере постоянно расходится с игрой хоста.</translation>
    </message>
    <message>
        <source>An address is a host name or an IPv4 address, with an optional port: example.org:47800</source>
        <translation>Адрес — это имя узла или адрес IPv4, можно с портом: example.org:47800</translation>
    </message>
    <message>
        <source>No computer of that name was found.</source>
        <translation>Компьютер с таким именем не найден.</translation>
    </message>
    <message>
        <source>Nobody answers at that address. Check it, the port and the firewall.</source>
        <translation>По этому адресу никто не отвечает. Проверьте адрес, порт и брандмауэр.</translation>
    </message>
    <message>
        <source>The port cannot be opened. Another program may be using it.</source>
        <translation>Не удаётся открыть порт. Возможно, он занят другой программой.</translation>
    </message>
    <message>
        <source>Choose a name of 1 to 32 letters, digits or signs.</source>
        <translation>Выберите имя длиной от 1 до 32 букв, цифр или знаков.</translation>
    </message>
</context>
<context>
    <name>OptionSpec</name>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a list of 1 to %1 figures, each made of equally long rows of 0 and 1, with at least one 1 and at most %2 cells a side</source>
        <translation>список фигур (от 1 до %1), каждая из строк равной длины из 0 и 1, хотя бы с одной 1 и со стороной не больше %2</translation>
    </message>
    <message>
        <source>a list of whole numbers from 0</source>
        <translation>список целых чисел от 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Level won</source>
        <translation>Уровень пройден</translation>
    </message>
    <message>
        <source>Level lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Победили боты</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Побеждает игрок %1!</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Побеждает бот</translation>
    </message>
</context>
<context>
    <name>PackFormats</name>
    <message>
        <source>%1 must end in .html, .png, .tmx, .tmj or .txt</source>
        <translation>%1 должен оканчиваться на .html, .png, .tmx, .tmj или .txt</translation>
    </message>
</context>
<context>
    <name>PackReader</name>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>there is more text after the end of the list of levels</source>
        <translation>после списка уровней есть лишний текст</translation>
    </message>
    <message>
        <source>the list has no levels</source>
        <translation>в списке нет уровней</translation>
    </message>
    <message>
        <source>no levels found: expected a list of levels, each a list of quoted rows</source>
        <translation>уровни не найдены: ожидается список уровней, каждый — список строк в кавычках</translation>
    </message>
</context>
<context>
    <name>PadBindings</name>
    <message>
        <source>A (bottom)</source>
        <translation>A (снизу)</translation>
    </message>
    <message>
        <source>B (right)</source>
        <translation>B (справа)</translation>
    </message>
    <message>
        <source>X (left)</source>
        <translation>X (слева)</translation>
    </message>
    <message>
        <source>Y (top)</source>
        <translation>Y (сверху)</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Левый бампер</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Правый бампер</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>Кнопка Select</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Кнопка Start</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Список уровней</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>Won: %1 of %2</source>
        <translation>Пройдено: %1 из %2</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ещё не пройден</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Норма %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Пройдено за %1</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Новый рекорд: %1</translation>
    </message>
    <message>
        <source>You have won every level!</source>
        <translation>Вы прошли все уровни!</translation>
    </message>
    <message>
        <source>Cleared by its maker in %1</source>
        <translation>Автор прошёл за %1</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Быстрее автора!</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Run: ← → or A D    Jump: ↑, W or Space</source>
        <translation>Бег: ← → или A D    Прыжок: ↑, W или пробел</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Coins left</source>
        <translation>Осталось монет</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Гибели</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>В этот уровень нельзя сыграть</translation>
    </message>
    <message>
        <source>This browser keeps no best times, so they last until you close the page.</source>
        <translation>Этот браузер не хранит рекорды: они пропадут, когда вы закроете страницу.</translation>
    </message>
    <message>
        <source>Made with Tilecade</source>
        <translation>Сделано в Tilecade</translation>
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
        <translation>На странице работает только платформер, а его уровней здесь нет: %1</translation>
    </message>
    <message>
        <source>A page plays only the platformer. Left out: %1</source>
        <translation>На странице работает только платформер. Не вошли: %1</translation>
    </message>
    <message>
        <source>With so many levels the page takes %1 kB.</source>
        <translation>С таким числом уровней страница занимает %1 кБ.</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>стирание</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>рисование</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>заливку</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>прямоугольник</translation>
    </message>
</context>
<context>
    <name>PlatformerChecks</name>
    <message>
        <source>There is no player (@)</source>
        <translation>Нет игрока (@)</translation>
    </message>
    <message>
        <source>There is more than one player (@); the first is used</source>
        <translation>Игроков (@) несколько; используется первый</translation>
    </message>
    <message>
        <source>There is no coin (o), so there is nothing to win</source>
        <translation>Нет ни одной монеты (o), поэтому победить нельзя</translation>
    </message>
    <message>
        <source>The player is inside a wall: it needs a free cell above it</source>
        <translation>Игрок в стене: над ним нужна свободная клетка</translation>
    </message>
    <message>
        <source>The player starts with its head in lava and dies at once</source>
        <translation>Игрок начинает головой в лаве и сразу гибнет</translation>
    </message>
</context>
<context>
    <name>PlatformerSolver</name>
    <message>
        <source>Each coin was reached, but no route was found that takes them all</source>
        <translation>Каждая монета достижима, но маршрут через все сразу не найден</translation>
    </message>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>Не найден путь к %n монете</numerusform>
            <numerusform>Не найден путь к %n монетам</numerusform>
            <numerusform>Не найден путь к %n монетам</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached: sealed in, or behind too low a gap</source>
        <translation>
            <numerusform>До %n монеты не добраться: всё закрыто или проход слишком низкий</numerusform>
            <numerusform>До %n монет не добраться: всё закрыто или проход слишком низкий</numerusform>
            <numerusform>До %n монет не добраться: всё закрыто или проход слишком низкий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached by any jump or wall kick</source>
        <translation>
            <numerusform>До %n монеты не допрыгнуть даже от стены</numerusform>
            <numerusform>До %n монет не допрыгнуть даже от стены</numerusform>
            <numerusform>До %n монет не допрыгнуть даже от стены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fireball that nobody can pass guards %n coin(s)</source>
        <translation>
            <numerusform>Непроходимый огненный шар охраняет %n монету</numerusform>
            <numerusform>Непроходимый огненный шар охраняет %n монеты</numerusform>
            <numerusform>Непроходимый огненный шар охраняет %n монет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s), and only one can come last</source>
        <translation>
            <numerusform>От %n монеты нет пути назад, а последней может быть только одна</numerusform>
            <numerusform>От %n монет нет пути назад, а последней может быть только одна</numerusform>
            <numerusform>От %n монет нет пути назад, а последней может быть только одна</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Different one-way drops lead to %n coin(s), so no run takes them all</source>
        <translation>
            <numerusform>К %n монете ведут разные спуски без возврата, поэтому все не собрать</numerusform>
            <numerusform>К %n монетам ведут разные спуски без возврата, поэтому все не собрать</numerusform>
            <numerusform>К %n монетам ведут разные спуски без возврата, поэтому все не собрать</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>%1: this is not a recovery file of this version</source>
        <translation>%1: это не файл восстановления этой версии</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Не удаётся прочитать папку %1.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Не удаётся заблокировать %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>возможно, диск заполнен</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>This level has format %1 and needs a newer Tilecade</source>
        <translation>У этого уровня формат %1, для него нужна более новая версия Tilecade</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1, not %1</source>
        <translation>Значение &quot;format&quot; должно быть целым числом от 1, а не %1</translation>
    </message>
    <message>
        <source>This version of Tilecade has no game called &quot;%1&quot;</source>
        <translation>В этой версии Tilecade нет игры &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>This level has room for %n player(s)</source>
        <translation>
            <numerusform>Этот уровень рассчитан на %n игрока</numerusform>
            <numerusform>Этот уровень рассчитан на %n игроков</numerusform>
            <numerusform>Этот уровень рассчитан на %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a game called &quot;%1&quot;</source>
        <translation>Игра с названием &quot;%1&quot; уже есть</translation>
    </message>
    <message>
        <source>&quot;rows&quot; must be a list of quoted rows</source>
        <translation>значение &quot;rows&quot; должно быть списком строк в кавычках</translation>
    </message>
</context>
<context>
    <name>Repairs</name>
    <message>
        <source>Add a stepping stone</source>
        <translation>Добавить опору</translation>
    </message>
    <message>
        <source>Add stepping stones</source>
        <translation>Добавить опоры</translation>
    </message>
    <message>
        <source>Put a floor under the start</source>
        <translation>Положить пол под стартом</translation>
    </message>
    <message>
        <source>Shorten the lake</source>
        <translation>Сузить озеро</translation>
    </message>
    <message>
        <source>Lengthen the ledge</source>
        <translation>Удлинить уступ</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить ступень</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Добавить ступени</translation>
    </message>
    <message>
        <source>Add a ledge under the coin</source>
        <translation>Добавить уступ под монетой</translation>
    </message>
    <message>
        <source>Add a wall to kick off</source>
        <translation>Добавить стену для отскока</translation>
    </message>
    <message>
        <source>Add a way back up</source>
        <translation>Добавить путь наверх</translation>
    </message>
    <message>
        <source>Open the roof</source>
        <translation>Открыть потолок</translation>
    </message>
    <message>
        <source>Open the floor</source>
        <translation>Открыть пол</translation>
    </message>
    <message>
        <source>Lower the wall</source>
        <translation>Понизить стену</translation>
    </message>
    <message>
        <source>Open a doorway</source>
        <translation>Пробить проход</translation>
    </message>
    <message>
        <source>Open the gate</source>
        <translation>Убрать ворота</translation>
    </message>
    <message>
        <source>Remove the lava</source>
        <translation>Убрать лаву</translation>
    </message>
    <message>
        <source>Remove a fireball</source>
        <translation>Убрать огненный шар</translation>
    </message>
    <message>
        <source>Remove fireballs</source>
        <translation>Убрать огненные шары</translation>
    </message>
    <message>
        <source>Remove a monster</source>
        <translation>Убрать монстра</translation>
    </message>
    <message>
        <source>Remove monsters</source>
        <translation>Убрать монстров</translation>
    </message>
    <message>
        <source>Clear the locked way</source>
        <translation>Убрать запертую преграду</translation>
    </message>
    <message>
        <source>Remove the spikes</source>
        <translation>Убрать шипы</translation>
    </message>
    <message>
        <source>Remove a cannon</source>
        <translation>Убрать пушку</translation>
    </message>
    <message>
        <source>Remove cannons</source>
        <translation>Убрать пушки</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>there is more text after the end of the replay</source>
        <translation>после конца записи есть лишний текст</translation>
    </message>
    <message>
        <source>this version of Tilecade reads replays of version 1 only</source>
        <translation>эта версия Tilecade читает только записи версии 1</translation>
    </message>
    <message>
        <source>its level cannot be played: %1</source>
        <translation>в уровень из этой записи нельзя играть: %1</translation>
    </message>
    <message>
        <source>this is not a whole replay: it has no &quot;%1&quot;</source>
        <translation>запись неполная: в ней нет &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0</source>
        <translation>значение &quot;seed&quot; должно быть целым числом от 0</translation>
    </message>
    <message>
        <source>&quot;inputs&quot; must be a list with one script for each player</source>
        <translation>значение &quot;inputs&quot; должно быть списком с одним сценарием на каждого игрока</translation>
    </message>
    <message>
        <source>an input script must be text in quotes</source>
        <translation>сценарий ввода должен быть текстом в кавычках</translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message>
        <source>Delete</source>
        <translation>удаление</translation>
    </message>
    <message>
        <source>The clipboard holds no rows of text</source>
        <translation>В буфере обмена нет строк текста</translation>
    </message>
    <message>
        <source>Not pasted: %1</source>
        <translation>Не вставлено: %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>отражение</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>перемещение</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>вставку строк</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>вставку столбцов</translation>
    </message>
    <message>
        <source>A level keeps at least one row and one column</source>
        <translation>В уровне должны остаться хотя бы одна строка и один столбец</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>удаление строк</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>удаление столбцов</translation>
    </message>
    <message>
        <source>A level has only one of those.</source>
        <translation>Такой символ на уровне может быть только один.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected. Shift+F fills them with the chosen symbol.</source>
        <translation>
            <numerusform>Выделена %n клетка. Shift+F заливает выделение выбранным символом.</numerusform>
            <numerusform>Выделено %n клетки. Shift+F заливает выделение выбранным символом.</numerusform>
            <numerusform>Выделено %n клеток. Shift+F заливает выделение выбранным символом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned, the selection would not fit the level.</source>
        <translation>После поворота выделение не поместится на уровне.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
</context>
<context>
    <name>SharedLevel</name>
    <message>
        <source>This level is too large for network play; the limit is 1 MiB</source>
        <translation>Этот уровень слишком велик для сетевой игры; предел — 1 МиБ</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>There must be exactly one level</source>
        <translation>Уровень должен быть ровно один</translation>
    </message>
</context>
<context>
    <name>SnakeChecks</name>
    <message>
        <source>There is no snake&apos;s head (@)</source>
        <translation>Нет головы змейки (@)</translation>
    </message>
    <message>
        <source>There is more than one head (@)</source>
        <translation>Голов (@) больше одной</translation>
    </message>
    <message>
        <source>The snake is broken: this part does not lead to the head</source>
        <translation>Змейка разорвана: эта часть не ведёт к голове</translation>
    </message>
</context>
<context>
    <name>SnakeImport</name>
    <message>
        <source>&quot;taille&quot; must be 1, 2, 3 or 4</source>
        <translation>значение &quot;taille&quot; должно быть 1, 2, 3 или 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of [x, y]</source>
        <translation>значение &quot;%1&quot; должно быть списком пар [x, y]</translation>
    </message>
    <message>
        <source>%1 is not a cell of the world, which is %2 cells a side</source>
        <translation>клетка %1 лежит вне мира со стороной %2</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is not beside the cell before it</source>
        <translation>змейка разорвана: клетка %1 не соседствует с предыдущей</translation>
    </message>
    <message>
        <source>the snake is broken: %1 is on a wall or on the snake itself</source>
        <translation>змейка разорвана: клетка %1 лежит на стене или на самой змейке</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Walls shut away a coin or the exit</source>
        <translation>Монета или выход отрезаны стенами</translation>
    </message>
    <message>
        <source>The bot did not reach the goal; win a test-play to prove it</source>
        <translation>Бот не достиг цели; для доказательства победите в тесте</translation>
    </message>
    <message>
        <source>The well is too large for the bot; win a test-play to prove it</source>
        <translation>Колодец слишком велик для бота; для доказательства победите в тесте</translation>
    </message>
    <message>
        <source>Walls shut away the door or a dragon</source>
        <translation>Дверь или дракон отрезаны стенами</translation>
    </message>
    <message>
        <source>The level has no goal, so it is played for points</source>
        <translation>У уровня нет цели, в него играют на очки</translation>
    </message>
    <message>
        <source>The route that was found did not win when replayed</source>
        <translation>Найденный маршрут при повторе не привёл к победе</translation>
    </message>
    <message>
        <source>The bot found no way for two; win a test-play to prove it</source>
        <translation>Бот не нашёл пути для двоих; для доказательства победите в тесте</translation>
    </message>
    <message>
        <source>The bot won only with two players; tick &quot;Needs two&quot;, or win a test-play alone</source>
        <translation>Бот победил только вдвоём; отметьте «Для двоих» или победите в тесте в одиночку</translation>
    </message>
    <message>
        <source>The bot found no way for one player; win a test-play to prove it</source>
        <translation>Бот не нашёл пути для одного; для доказательства победите в тесте</translation>
    </message>
    <message>
        <source>%1 (taken as empty: %2)</source>
        <translation>%1 (считаются пустыми: %2)</translation>
    </message>
    <message>
        <source>Every move was tried, and none wins</source>
        <translation>Перебраны все ходы, и ни один не ведёт к победе</translation>
    </message>
    <message>
        <source>A route was found, but the time ran out before it was replayed</source>
        <translation>Маршрут найден, но время вышло раньше, чем он был проверен</translation>
    </message>
</context>
<context>
    <name>SourceText</name>
    <message>
        <source>this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>это не текст в UTF-8 или UTF-16; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>этот комментарий не закрыт</translation>
    </message>
    <message>
        <source>%1: line %2, column %3: %4</source>
        <translation>%1: строка %2, столбец %3: %4</translation>
    </message>
</context>
<context>
    <name>StampFile</name>
    <message>
        <source>A stamp can be at most %1 cells wide and high.</source>
        <translation>Ширина и высота штампа в клетках — не больше %1.</translation>
    </message>
    <message>
        <source>There is room for %1 stamps. Delete one first.</source>
        <translation>Штампов может быть не больше %1. Сначала удалите один.</translation>
    </message>
</context>
<context>
    <name>TiledExport</name>
    <message>
        <source>the level has more different symbols than a tileset can hold</source>
        <translation>в уровне больше разных символов, чем вмещает набор тайлов</translation>
    </message>
    <message>
        <source>A map holds one level, and this is the first.</source>
        <translation>Карта вмещает один уровень; записан первый.</translation>
    </message>
</context>
<context>
    <name>TiledProperties</name>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is damaged</source>
        <translation>свойство карты &quot;%1&quot; повреждено</translation>
    </message>
    <message>
        <source>this map was exported by a newer Tilecade</source>
        <translation>эта карта экспортирована из более нового Tilecade</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;%1&quot; is not JSON</source>
        <translation>свойство карты &quot;%1&quot; — не JSON</translation>
    </message>
    <message>
        <source>The map&apos;s property &quot;rows&quot; is left out</source>
        <translation>Свойство карты &quot;rows&quot; пропущено</translation>
    </message>
</context>
<context>
    <name>TmjFormat</name>
    <message>
        <source>line %1: the map&apos;s JSON is damaged or cut short: %2</source>
        <translation>строка %1: JSON карты повреждён или обрезан: %2</translation>
    </message>
</context>
<context>
    <name>TmxFormat</name>
    <message>
        <source>this XML file is not a Tiled map</source>
        <translation>этот XML-файл — не карта Tiled</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>it declares XML entities, which are never expanded</source>
        <translation>в нём объявлены сущности XML, а они никогда не раскрываются</translation>
    </message>
    <message>
        <source>line %1, column %2: the XML is damaged: %3</source>
        <translation>строка %1, столбец %2: XML повреждён: %3</translation>
    </message>
    <message>
        <source>it has more than 500,000 layers, tiles and objects</source>
        <translation>в нём больше 500 000 слоёв, тайлов и объектов</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementCards</name>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Earned %1</source>
        <translation>Получено %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Ещё не получено</translation>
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
        <translation>Новое достижение: %1</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Новое достижение</translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementsScreen</name>
    <message>
        <source>Achievements earned</source>
        <translation>Полученные достижения</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Список уровней</translation>
    </message>
    <message>
        <source>Achievements and records</source>
        <translation>Достижения и рекорды</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>Best times and scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Получено %1 из %2</translation>
    </message>
    <message>
        <source>Earned in your own runs. Test-plays and replays do not count.</source>
        <translation>Даются за вашу собственную игру. Тесты и записи не в счёт.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Пройдено %1 из %n уровня</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Лучший счёт: %1</translation>
    </message>
    <message>
        <source>Packs still to read: %1</source>
        <translation>Осталось прочитать наборов: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ActionPad</name>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
</context>
<context>
    <name>tilecade::AdventureMenu</name>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Помощник</translation>
    </message>
</context>
<context>
    <name>tilecade::ArcadePanel</name>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ArenaHud</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Скорее!</translation>
    </message>
</context>
<context>
    <name>tilecade::Autosave</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>Резервная копия несохранённой работы не создаётся. %1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be recovered. %1

The file is kept as %2</source>
        <translation>Часть несохранённой работы восстановить не удалось. %1

Файл сохранён как %2</translation>
    </message>
    <message>
        <source>an untitled pack</source>
        <translation>набор без названия</translation>
    </message>
    <message>
        <source>Tilecade was not closed properly. It kept your unsaved work on %1 from %2.</source>
        <translation>Работа Tilecade была прервана. Остались несохранённые изменения от %2: %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Спросить позже</translation>
    </message>
    <message>
        <source>Backing up your work…</source>
        <translation>Создание резервной копии…</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Чтение несохранённой работы…</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be read. %1

It will be tried again at the next start.</source>
        <translation>Не удаётся прочитать несохранённую работу. %1

При следующем запуске попытка повторится.</translation>
    </message>
    <message>
        <source>Tilecade cannot look for unsaved work. %1</source>
        <translation>Tilecade не может проверить, осталась ли несохранённая работа. %1</translation>
    </message>
    <message>
        <source>Another copy of Tilecade may still have it open. %1</source>
        <translation>Возможно, она ещё открыта в другой копии Tilecade. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::BattleMenu</name>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
</context>
<context>
    <name>tilecade::BlocksMenu</name>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Take back pick %1</source>
        <translation>Убрать выбор %1</translation>
    </message>
    <message>
        <source>Pick the four figures that fall first</source>
        <translation>Выберите первые четыре фигуры</translation>
    </message>
    <message>
        <source>They fall in this order. Click one to take it back.</source>
        <translation>Они упадут в этом порядке. Щелчок убирает фигуру.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Blocks: %1</source>
        <translation>Блоки: %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Фигура %1</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Введите имя.</translation>
    </message>
    <message>
        <source>A name has only Latin letters, digits, - and _.</source>
        <translation>В имени только латиница, цифры, - и _.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more figure(s).</source>
        <translation>
            <numerusform>Выберите ещё %n фигуру.</numerusform>
            <numerusform>Выберите ещё %n фигуры.</numerusform>
            <numerusform>Выберите ещё %n фигур.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Быстрый старт</translation>
    </message>
    <message>
        <source>Same again</source>
        <translation>Как в прошлый раз</translation>
    </message>
</context>
<context>
    <name>tilecade::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Холст уровня</translation>
    </message>
    <message>
        <source>This level has no rows, so every game gets a new field, made from its properties.

Press Generate for a field to paint on.</source>
        <translation>В этом уровне нет строк, поэтому в каждой игре поле создаётся заново по его свойствам.

Нажмите «Создать», чтобы получить поле для рисования.</translation>
    </message>
</context>
<context>
    <name>tilecade::CardPage</name>
    <message>
        <source>Level list</source>
        <translation>Список уровней</translation>
    </message>
</context>
<context>
    <name>tilecade::ConnectPage</name>
    <message>
        <source>Only for this computer</source>
        <translation>Только для этого компьютера</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Напрямую</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Через ретранслятор</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Любой свободный</translation>
    </message>
    <message>
        <source>UDP port</source>
        <translation>Порт UDP</translation>
    </message>
    <message>
        <source>Host&apos;s address</source>
        <translation>Адрес хоста</translation>
    </message>
    <message>
        <source>Relay&apos;s address</source>
        <translation>Ретранслятор</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>name or name:port</source>
        <translation>адрес или адрес:порт</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Создать сетевую игру</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Войти в сетевую игру</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>A relay is a computer that everyone can reach, and that runs &quot;tilecade relay&quot;. The host names a room there, and the others join it.</source>
        <translation>Ретранслятор — это доступный всем компьютер, на котором запущен «tilecade relay». Хост создаёт там комнату, остальные входят в неё.</translation>
    </message>
    <message>
        <source>Type the address that the host&apos;s screen shows.</source>
        <translation>Введите адрес, показанный на экране хоста.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Show it under &quot;Games near you&quot;</source>
        <translation>Показывать в «Играх поблизости»</translation>
    </message>
    <message>
        <source>Friends on your network will see your game under &quot;Play with friends&quot;. Over the internet, forward the port in your router or use a relay.</source>
        <translation>Друзья в вашей сети увидят игру в разделе «Играть с друзьями». Для игры через интернет пробросьте порт на роутере или используйте ретранслятор.</translation>
    </message>
</context>
<context>
    <name>tilecade::ControlsPage</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Нажмите…</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>Клавиша %1 назначена дважды: «%2» и «%3».</translation>
    </message>
    <message>
        <source>Choose a button, then press its new key. A player who is alone has the keys of players 1 and 2. Gamepads steer the players in the order in which they were plugged in.</source>
        <translation>Выберите кнопку и нажмите новую клавишу. В одиночной игре действуют клавиши игроков 1 и 2. Геймпады достаются игрокам в порядке подключения.</translation>
    </message>
</context>
<context>
    <name>tilecade::DifficultyCurve</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Кривая сложности</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>%1, окно в %n такт</numerusform>
            <numerusform>%1, окно в %n такта</numerusform>
            <numerusform>%1, окно в %n тактов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::Document</name>
    <message>
        <source>Not changed: %1</source>
        <translation>Не изменено: %1</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>удаление уровня</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>перемещение уровня</translation>
    </message>
    <message>
        <source>Raise Format</source>
        <translation>повышение формата</translation>
    </message>
</context>
<context>
    <name>tilecade::DocumentFiles</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>В «%1» есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>Level packs (*.json)</source>
        <translation>Наборы уровней (*.json)</translation>
    </message>
    <message>
        <source>%1 holds more than a pack of levels, such as code or comments, and saving would lose that. Choose another name.</source>
        <translation>В %1 есть не только уровни, но и, например, код или комментарии; при сохранении они пропадут. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Saving will replace those changes.</source>
        <translation>Файл %1 изменён другой программой. Сохранение заменит эти изменения.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Перезаписать</translation>
    </message>
    <message>
        <source>%1

Your changes are still here. Save As can put them somewhere else.</source>
        <translation>%1

Ваши изменения не потеряны. Команда «Сохранить как» запишет их в другое место.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Changed by another program, and not reloaded. %1</source>
        <translation>Файл изменён другой программой и не перечитан. %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has unsaved changes here too.</source>
        <translation>Файл %1 изменён другой программой, но и здесь есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>&amp;Reload the File</source>
        <translation>&amp;Перечитать файл</translation>
    </message>
    <message>
        <source>&amp;Keep My Version</source>
        <translation>&amp;Оставить мою версию</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>повторную загрузку</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed</source>
        <translation>Файл %1 изменён другой программой и перечитан</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>%1 is back as it was</source>
        <translation>Файл %1 снова на месте, без изменений</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>Повторная загрузка %1…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>A new pack, in a file of its own. Which game is its first level for?

Ctrl+Shift+N adds a level to the open pack instead.</source>
        <translation>Новый набор в отдельном файле. Для какой игры его первый уровень?

Ctrl+Shift+N добавляет уровень в открытый набор.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorFlow</name>
    <message>
        <source>Draw a start for the second player first.</source>
        <translation>Сначала нарисуйте старт для второго игрока.</translation>
    </message>
    <message>
        <source>Test-play  ·  Esc returns</source>
        <translation>Тест  ·  Esc — назад</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorStatus</name>
    <message>
        <source>Drag to erase. Shift-click erases a line.</source>
        <translation>Ведите мышью, чтобы стирать. Shift+щелчок стирает линию.</translation>
    </message>
    <message>
        <source>Left button fills an area, right empties it.</source>
        <translation>Левая кнопка заливает область, правая очищает.</translation>
    </message>
    <message>
        <source>Drag a rectangle, with Shift for its outline. The right button erases.</source>
        <translation>Растяните прямоугольник, с Shift — контур. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Клетка %1, %2</translation>
    </message>
    <message>
        <source>Level %1 × %2</source>
        <translation>Уровень %1 × %2</translation>
    </message>
    <message>
        <source>Selected %1 × %2</source>
        <translation>Выделено %1 × %2</translation>
    </message>
    <message>
        <source>Zoom %1%</source>
        <translation>Масштаб %1%</translation>
    </message>
    <message>
        <source>Tracing the test-play…</source>
        <translation>Строится путь теста…</translation>
    </message>
    <message>
        <source>Click to put it down, with Shift to paste empty cells too. X and Y flip, Z turns, Esc cancels.</source>
        <translation>Щелчок вставляет, с Shift — вместе с пустыми клетками. X и Y отражают, Z поворачивает, Esc отменяет.</translation>
    </message>
    <message>
        <source>Left button paints, right erases. Shift-click draws a line, C picks a symbol. F1 has more.</source>
        <translation>Левая кнопка рисует, правая стирает. Shift+щелчок — линия, C — пипетка. Подробнее — F1.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. X and Y flip it, Z turns it.</source>
        <translation>Выделите область и перетащите её. X и Y отражают, Z поворачивает.</translation>
    </message>
    <message>
        <source>Click a cell to select all that are like it.</source>
        <translation>Щёлкните клетку, чтобы выделить все такие же.</translation>
    </message>
    <message>
        <source>Click a cell to paint with its symbol.</source>
        <translation>Щёлкните клетку, чтобы рисовать её символом.</translation>
    </message>
</context>
<context>
    <name>tilecade::EditorWindow</name>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Rows as Text</source>
        <translation>Строки текстом</translation>
    </message>
    <message>
        <source>Cannot test-play. %1</source>
        <translation>Тест невозможен. %1</translation>
    </message>
    <message>
        <source>Point at an empty cell to test-play from there.</source>
        <translation>Укажите на пустую клетку, чтобы начать тест с неё.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Symbol Mapping</source>
        <translation>сопоставление символов</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Difficulty Curve</source>
        <translation>Кривая сложности</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Чтение буфера обмена…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Вставка уровней</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n level(s)</source>
        <translation>
            <numerusform>Вставлен %n уровень</numerusform>
            <numerusform>Вставлено %n уровня</numerusform>
            <numerusform>Вставлено %n уровней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::FileOpener</name>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие %1…</translation>
    </message>
    <message>
        <source>Map and Add to My Levels</source>
        <translation>Применить и добавить в мои уровни</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>Levels and replays</source>
        <translation>Уровни и повторы</translation>
    </message>
    <message>
        <source>From a friend</source>
        <translation>От друга</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Чтение буфера обмена…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>There is no level here. Copy a friend&apos;s whole code, which begins with TileCode, and try again.</source>
        <translation>Здесь нет уровня. Скопируйте код друга целиком (он начинается с TileCode) и попробуйте снова.</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingCard</name>
    <message>
        <source>Make this easier</source>
        <translation>Упростить</translation>
    </message>
</context>
<context>
    <name>tilecade::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
</context>
<context>
    <name>tilecade::FriendsPage</name>
    <message>
        <source>Play with friends</source>
        <translation>Играть с друзьями</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Games near you</source>
        <translation>Игры поблизости</translation>
    </message>
    <message>
        <source>Join by address or room…</source>
        <translation>Войти по адресу или комнате…</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>На этом компьютере</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Создать игру</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n player(s)</source>
        <translation>
            <numerusform>До %n игрока</numerusform>
            <numerusform>До %n игроков</numerusform>
            <numerusform>До %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 players</source>
        <translation>Игроков: %1 из %2</translation>
    </message>
    <message>
        <source>Another version of Tilecade</source>
        <translation>Другая версия Tilecade</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking…
A game shows up here as soon as somebody on your network hosts one.</source>
        <translation>Ищем…
Игра появится здесь, как только кто-то в вашей сети её создаст.</translation>
    </message>
    <message>
        <source>Another program has UDP port %1, so no games can be found. Join by address.</source>
        <translation>UDP-порт %1 занят другой программой, поэтому игры не найти. Войдите по адресу.</translation>
    </message>
    <message>
        <source>Share one keyboard, or play each at your own computer.</source>
        <translation>За одной клавиатурой или каждый за своим компьютером.</translation>
    </message>
</context>
<context>
    <name>tilecade::FrontDoor</name>
    <message>
        <source>Make a level</source>
        <translation>Создать уровень</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Играть с друзьями</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Все уровни</translation>
    </message>
</context>
<context>
    <name>tilecade::GameMenus</name>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Gold within %1</source>
        <translation>Золото за %1</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Вернуться в редактор</translation>
    </message>
    <message>
        <source>Level list</source>
        <translation>Список уровней</translation>
    </message>
    <message>
        <source>Watch last run</source>
        <translation>Смотреть последнюю попытку</translation>
    </message>
    <message>
        <source>Watch best run</source>
        <translation>Смотреть лучшую попытку</translation>
    </message>
    <message>
        <source>Hide ghost</source>
        <translation>Скрыть призрака</translation>
    </message>
    <message>
        <source>Show ghost</source>
        <translation>Показать призрака</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Edit this level</source>
        <translation>Изменить этот уровень</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Управление и звук</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Поиск маршрута…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>Маршрут не найден</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Watch its maker</source>
        <translation>Прохождение автора</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Изменить настройки</translation>
    </message>
    <message>
        <source>New high score!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>You had help, so this sets no record.</source>
        <translation>Вам помогали, поэтому рекорд не засчитан.</translation>
    </message>
    <message>
        <source>Faster than its maker!</source>
        <translation>Быстрее автора!</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Новый рекорд!</translation>
    </message>
</context>
<context>
    <name>tilecade::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Won in %1, with help: no record</source>
        <translation>Пройдено за %1 с помощью: без рекорда</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Новый рекорд: %1</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Пройдено за %1</translation>
    </message>
    <message>
        <source>Won in %1, faster than its maker!</source>
        <translation>Пройдено за %1 — быстрее автора!</translation>
    </message>
</context>
<context>
    <name>tilecade::GameTile</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Пройдено %1 из %n уровня</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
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
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Игрок %1: %2</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Нет геймпада</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same button as &quot;%2&quot;, so it only pauses.</source>
        <translation>У «%1» та же кнопка, что у «%2», поэтому она только ставит паузу.</translation>
    </message>
    <message>
        <source>Jump is for the platformer and Adventure, Action for Bomber and Blocks. In menus, A chooses, B goes back and the shoulder buttons go through every control.</source>
        <translation>«Прыжок» нужен в платформере и «Приключении», «Действие» — в «Бомбере» и «Блоках». В меню A выбирает, B возвращает назад, а бамперы перебирают все элементы.</translation>
    </message>
    <message>
        <source>Gamepads are off, because this copy of Tilecade has no SDL2.</source>
        <translation>Геймпады отключены: в этой сборке Tilecade нет SDL2.</translation>
    </message>
</context>
<context>
    <name>tilecade::HomeScreen</name>
    <message>
        <source>Level editor</source>
        <translation>Редактор уровней</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Лучшая</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Последняя</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>Пройдено %1 из %n уровня</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
            <numerusform>Пройдено %1 из %n уровней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n золотая медаль</numerusform>
            <numerusform>%n золотые медали</numerusform>
            <numerusform>%n золотых медалей</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the pack…</source>
        <translation>Чтение набора…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить себе</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Настроить</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
</context>
<context>
    <name>tilecade::HostChoices</name>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>До %1</translation>
    </message>
</context>
<context>
    <name>tilecade::Hud</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Смерти</translation>
    </message>
</context>
<context>
    <name>tilecade::InvitationDialog</name>
    <message>
        <source>From a Friend</source>
        <translation>От друга</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n уровень</numerusform>
            <numerusform>%n уровня</numerusform>
            <numerusform>%n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Can you beat that?</source>
        <translation>%1. Сможете быстрее?</translation>
    </message>
    <message numerus="yes">
        <source>Its maker has cleared %n of them. Can you be faster?</source>
        <translation>
            <numerusform>Автор прошёл %n из них. Сможете быстрее?</numerusform>
            <numerusform>Автор прошёл %n из них. Сможете быстрее?</numerusform>
            <numerusform>Автор прошёл %n из них. Сможете быстрее?</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>Оставить и играть</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>tilecade::Joystick</name>
    <message>
        <source>Joystick</source>
        <translation>Джойстик</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelCardModel</name>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Endless  ·  High score %1</source>
        <translation>Без конца  ·  Рекорд %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>For two players</source>
        <translation>Для двоих</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Не пройден</translation>
    </message>
    <message>
        <source>%1  ·  Par %2</source>
        <translation>%1  ·  Норма %2</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Сложность: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelCards</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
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
        <translation>В этот уровень нельзя играть. %1.</translation>
    </message>
    <message>
        <source>&amp;Edit It</source>
        <translation>&amp;Изменить его</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::LevelOffer</name>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>В этот уровень нельзя играть. %1.</translation>
    </message>
    <message>
        <source>This level has no room for a second player.</source>
        <translation>На этом уровне нет места для второго игрока.</translation>
    </message>
</context>
<context>
    <name>tilecade::LobbyPage</name>
    <message>
        <source>Your form</source>
        <translation>Ваш персонаж</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Pass this on to the others</source>
        <translation>Передайте это остальным</translation>
    </message>
    <message>
        <source>A game is running. You can play in the next one.</source>
        <translation>Идёт игра. Вы сможете сыграть в следующей.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Ждём, когда хост начнёт игру.</translation>
    </message>
    <message>
        <source>Waiting for others to join.</source>
        <translation>Ждём других игроков.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>Room &quot;%1&quot; at %2</source>
        <translation>Комната «%1» на %2</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Или: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Вне игры</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Не отвечает</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Ждёт очереди</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Tell the host when you are ready.</source>
        <translation>Сообщите хосту, когда будете готовы.</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Все готовы.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Ещё не готовы: %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Я готов</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Всё равно начать</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готов</translation>
    </message>
</context>
<context>
    <name>tilecade::MainWindow</name>
    <message>
        <source>%1 – Tilecade</source>
        <translation>%1 — Tilecade</translation>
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
        <translation>Мини-карта</translation>
    </message>
</context>
<context>
    <name>tilecade::NetPlay</name>
    <message>
        <source>%1 has joined</source>
        <translation>%1 входит в игру</translation>
    </message>
    <message>
        <source>Only the host chooses the level</source>
        <translation>Уровень выбирает только хост</translation>
    </message>
    <message>
        <source>Only the host starts the game</source>
        <translation>Игру начинает только хост</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 выходит из игры</translation>
    </message>
</context>
<context>
    <name>tilecade::OnlineMenus</name>
    <message>
        <source>Network game</source>
        <translation>Сетевая игра</translation>
    </message>
    <message>
        <source>No answer from %1…</source>
        <translation>Нет ответа: %1…</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>Что дальше, решает хост.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Ждём остальных…</translation>
    </message>
    <message numerus="yes">
        <source>The battle waits up to %n second(s) for those who left.</source>
        <translation>
            <numerusform>Битва ждёт ушедших не дольше %n секунды.</numerusform>
            <numerusform>Битва ждёт ушедших не дольше %n секунд.</numerusform>
            <numerusform>Битва ждёт ушедших не дольше %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Вернуться в лобби</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться в игру</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Controls and sound</source>
        <translation>Управление и звук</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>The game goes on meanwhile.</source>
        <translation>Игра тем временем продолжается.</translation>
    </message>
    <message>
        <source>Stay for the next game</source>
        <translation>Остаться на следующую игру</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
</context>
<context>
    <name>tilecade::PackHeaderDialog</name>
    <message>
        <source>Title and Author of the Pack</source>
        <translation>Название и автор набора</translation>
    </message>
    <message>
        <source>With a title or an author, the file is no longer a bare list of levels, which is all that the original browser game reads.</source>
        <translation>С названием или автором файл перестаёт быть простым списком уровней, а исходная браузерная игра читает только такой.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Автор</translation>
    </message>
</context>
<context>
    <name>tilecade::PackLoader</name>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие %1…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackModel</name>
    <message>
        <source>Rename Level</source>
        <translation>переименование уровня</translation>
    </message>
</context>
<context>
    <name>tilecade::PackPanel</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Добавить уровень</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>добавление уровня</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>Ду&amp;блировать уровень</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>дублирование уровня</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>&amp;Переименовать уровень</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Удалить уровень</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Переместить уровень выше</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Переместить уровень ниже</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Предыдущий уровень</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>A new level in this pack. Which game is it for?</source>
        <translation>Новый уровень в этом наборе. Для какой он игры?</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>Копировать уровень</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Вставить уровень</translation>
    </message>
    <message>
        <source>Copying the level…</source>
        <translation>Уровень копируется…</translation>
    </message>
</context>
<context>
    <name>tilecade::PackShelf</name>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Ваши наборы</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
</context>
<context>
    <name>tilecade::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Its symbol is %2.</source>
        <translation>%1 Символ: %2.</translation>
    </message>
</context>
<context>
    <name>tilecade::PartyMenu</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Игроков здесь</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Host over the network…</source>
        <translation>Создать сетевую игру…</translation>
    </message>
</context>
<context>
    <name>tilecade::PlaybackBar</name>
    <message>
        <source>Play or pause the route (K)</source>
        <translation>Маршрут: пуск или пауза (K)</translation>
    </message>
    <message>
        <source>Back to the level as it is drawn (Esc)</source>
        <translation>Вернуться к уровню, как он нарисован (Esc)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Без маршрута</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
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
        <translation>Заменить похожие символы</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Replace Look-alikes</source>
        <translation>замену похожих символов</translation>
    </message>
    <message>
        <source>%3 (column %1, row %2)</source>
        <translation>%3 (столбец %1, строка %2)</translation>
    </message>
</context>
<context>
    <name>tilecade::Progress</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>Ваш прогресс не сохраняется. %1</translation>
    </message>
    <message>
        <source>The progress file is damaged or from a newer version, so progress starts afresh. It is kept as %1</source>
        <translation>Файл прогресса повреждён или создан более новой версией, поэтому прогресс начинается заново. Файл сохранён как %1</translation>
    </message>
    <message>
        <source>Your runs are not being saved: cannot write in %1</source>
        <translation>Ваши попытки не сохраняются: не удаётся записать в %1</translation>
    </message>
    <message>
        <source>Your new best run is not saved, since the old one may be better. %1</source>
        <translation>Новая лучшая попытка не сохранена: прежняя может быть лучше. %1</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Не удаётся заблокировать %1: %2</translation>
    </message>
    <message>
        <source>another copy of Tilecade holds it</source>
        <translation>его удерживает другая копия Tilecade</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>возможно, диск заполнен</translation>
    </message>
    <message>
        <source>Your progress is not saved until its file can be read. %1</source>
        <translation>Прогресс не сохраняется, пока его файл не удастся прочитать. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::PropertiesForm</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение свойства «%1»</translation>
    </message>
    <message>
        <source>At random, or as in 1 3 3 2</source>
        <translation>Случайно или так: 1 3 3 2</translation>
    </message>
</context>
<context>
    <name>tilecade::ReadyCard</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Press one of your keys to start</source>
        <translation>Нажмите любую свою клавишу, чтобы начать</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Приготовьтесь!</translation>
    </message>
</context>
<context>
    <name>tilecade::RecordTable</name>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
</context>
<context>
    <name>tilecade::ReplayBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Пуск или пауза (пробел)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Перемотка (← →)</translation>
    </message>
    <message>
        <source>Speed (↑ ↓)</source>
        <translation>Скорость (↑ ↓)</translation>
    </message>
    <message>
        <source>Take over (T)</source>
        <translation>Играть отсюда (T)</translation>
    </message>
    <message>
        <source>Play on from here. Such a run sets no record.</source>
        <translation>Продолжить игру с этого места. Такая попытка не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Save (S)</source>
        <translation>Сохранить (S)</translation>
    </message>
    <message>
        <source>Save as a replay file</source>
        <translation>Сохранить в файл записи</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрыть (Esc)</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Закончить просмотр</translation>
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
        <translation>Перемотка…</translation>
    </message>
    <message>
        <source>Your turn: press a key to go on from here.</source>
        <translation>Ваш ход: нажмите клавишу, чтобы продолжить с этого места.</translation>
    </message>
    <message>
        <source>Other players follow the replay until their own keys are pressed.</source>
        <translation>Остальные игроки следуют записи, пока не нажаты их клавиши.</translation>
    </message>
    <message>
        <source>My run</source>
        <translation>Моя попытка</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Записи (*.replay)</translation>
    </message>
    <message>
        <source>Replay saved</source>
        <translation>Запись сохранена</translation>
    </message>
</context>
<context>
    <name>tilecade::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>Размер уровня</translation>
    </message>
    <message>
        <source>Cells outside the new size are cut off.</source>
        <translation>Клетки за новыми границами будут обрезаны.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Сверху слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Сверху справа</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Снизу слева</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Снизу справа</translation>
    </message>
    <message>
        <source>&amp;Extend the floor and walls</source>
        <translation>&amp;Продлить пол и стены</translation>
    </message>
</context>
<context>
    <name>tilecade::ResultDetails</name>
    <message>
        <source>Score, of %1</source>
        <translation>Счёт, из %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>For gold</source>
        <translation>На золото</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>High scores with these settings</source>
        <translation>Рекорды с этими настройками</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
</context>
<context>
    <name>tilecade::RoundOverlay</name>
    <message>
        <source>Round %1: a draw</source>
        <translation>Раунд %1: ничья</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Раунд %1: %2</translation>
    </message>
</context>
<context>
    <name>tilecade::RouteLegend</name>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>A move&apos;s window is the number of ticks on which it may come and still lead to a win. A second has 60 ticks.</source>
        <translation>Окно хода — это число тактов, на которых его можно сделать и всё же победить. В секунде 60 тактов.</translation>
    </message>
    <message>
        <source>Without a route, the slider shows how the level moves.</source>
        <translation>Без маршрута ползунок показывает, как движется уровень.</translation>
    </message>
    <message>
        <source>The numbers give the order. Move the slider to see the next ones.</source>
        <translation>Числа задают порядок. Сдвиньте ползунок, чтобы увидеть следующие.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>The way of the player</source>
        <translation>Путь игрока</translation>
    </message>
    <message>
        <source>Window in ticks:</source>
        <translation>Окно в тактах:</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 и больше</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1 or fewer</source>
        <translation>%1 и меньше</translation>
    </message>
</context>
<context>
    <name>tilecade::Scoreboard</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>Выигран %n раунд</numerusform>
            <numerusform>Выиграно %n раунда</numerusform>
            <numerusform>Выиграно %n раундов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, sparks or sliding scenery</source>
        <translation>Меньше движения: без тряски, искр и скользящего фона</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The platformer&apos;s look</source>
        <translation>Вид платформера</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Рисованный</translation>
    </message>
    <message>
        <source>Classic: flat boxes</source>
        <translation>Классический: простые квадраты</translation>
    </message>
    <message>
        <source>%1%, from the next start</source>
        <translation>%1%, после перезапуска</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Размер интерфейса</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>To suit the screen</source>
        <translation>По размеру экрана</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Quick play: no ready screen, and straight on after a win</source>
        <translation>Быстрая игра: без экрана готовности, после победы сразу дальше</translation>
    </message>
    <message>
        <source>On-screen controls</source>
        <translation>Экранные кнопки</translation>
    </message>
    <message>
        <source>When I touch the screen</source>
        <translation>Когда я касаюсь экрана</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
</context>
<context>
    <name>tilecade::SettingsStore</name>
    <message>
        <source>The default settings are used, and changes are not saved until the file can be read. %1</source>
        <translation>Используются настройки по умолчанию; изменения не сохраняются, пока файл не удастся прочитать. %1</translation>
    </message>
    <message>
        <source>The settings file is damaged or from a newer version, so the defaults are used. It is kept as %1</source>
        <translation>Файл настроек повреждён или создан более новой версией, поэтому действуют настройки по умолчанию. Он сохранён как %1</translation>
    </message>
    <message>
        <source>Your settings cannot be saved, so changes last only until you quit. Cannot write %1: %2</source>
        <translation>Настройки не сохраняются, поэтому изменения действуют только до выхода. Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>возможно, диск заполнен</translation>
    </message>
</context>
<context>
    <name>tilecade::ShapesField</name>
    <message>
        <source>Figures</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Click cells to shape a figure. The empty grid starts a new one; clearing a figure removes it.</source>
        <translation>Щёлкайте по клеткам, чтобы составить фигуру. Пустая сетка начинает новую; очищенная фигура удаляется.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareDialog</name>
    <message>
        <source>Show in Folder</source>
        <translation>Показать в папке</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>No file manager answered. The file is %1</source>
        <translation>Файловый менеджер не ответил. Файл: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message numerus="yes">
        <source>All %n level(s)</source>
        <translation>
            <numerusform>Весь набор: %n уровень</numerusform>
            <numerusform>Все %n уровня</numerusform>
            <numerusform>Все %n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Этот уровень</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>Скопировать как код</translation>
    </message>
    <message>
        <source>Paste it into a chat. Your friend copies it and presses Ctrl+V in Tilecade.</source>
        <translation>Вставьте его в чат. Друг скопирует его и нажмёт Ctrl+V в Tilecade.</translation>
    </message>
    <message>
        <source>Save as Picture…</source>
        <translation>Сохранить как картинку…</translation>
    </message>
    <message>
        <source>This card, with the game inside. Dropped on Tilecade, it plays.</source>
        <translation>Эта карточка с игрой внутри. Перетащите её в Tilecade и играйте.</translation>
    </message>
    <message>
        <source>Export a Web Page…</source>
        <translation>Экспорт веб-страницы…</translation>
    </message>
    <message>
        <source>One file that plays in any browser, also on a phone. For the platformer.</source>
        <translation>Один файл для любого браузера, даже на телефоне. Для платформера.</translation>
    </message>
    <message>
        <source>Export a Tiled Map…</source>
        <translation>Экспорт карты Tiled…</translation>
    </message>
    <message>
        <source>This level, to edit in Tiled and open here again.</source>
        <translation>Этот уровень: правьте его в Tiled и снова открывайте здесь.</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Картинки (*.png)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Веб-страницы (*.html)</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Карты Tiled (*.tmx *.tmj)</translation>
    </message>
    <message>
        <source>Win it yourself, and your run can go along as a ghost</source>
        <translation>Пройдите его сами, и можно будет приложить свой призрак</translation>
    </message>
    <message>
        <source>Include the maker&apos;s winning run</source>
        <translation>Приложить прохождение автора</translation>
    </message>
    <message numerus="yes">
        <source>Include my %n winning run(s), to race against</source>
        <translation>
            <numerusform>Приложить %n моё прохождение для гонки</numerusform>
            <numerusform>Приложить %n моих прохождения для гонки</numerusform>
            <numerusform>Приложить %n моих прохождений для гонки</numerusform>
        </translation>
    </message>
    <message>
        <source>Include my winning run of %1, to race against</source>
        <translation>Приложить моё прохождение за %1 для гонки</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Ищем путь к победе</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Бесконечный</translation>
    </message>
    <message>
        <source>It is played for points, so there is nothing to prove.</source>
        <translation>В него играют на очки, доказывать нечего.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Можно пройти</translation>
    </message>
    <message>
        <source>A run has won it, so your friend can too.</source>
        <translation>Он уже пройден, значит, сможет и ваш друг.</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Нельзя пройти</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Не доказано</translation>
    </message>
    <message>
        <source>Nobody has won this level yet, and it may be impossible. Win it once to be sure.</source>
        <translation>Этот уровень ещё никто не прошёл, и он может быть непроходим. Пройдите его, чтобы убедиться.</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>Проверено %1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) not proven</source>
        <translation>
            <numerusform>%n уровень не доказан</numerusform>
            <numerusform>%n уровня не доказаны</numerusform>
            <numerusform>%n уровней не доказаны</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won</source>
        <translation>Все уровни можно пройти</translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation>Создание кода…</translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it fits in a chat message.</source>
        <translation>
            <numerusform>Скопировано. %Ln символ — поместится в сообщение.</numerusform>
            <numerusform>Скопировано. %Ln символа — поместится в сообщение.</numerusform>
            <numerusform>Скопировано. %Ln символов — поместится в сообщение.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it is too long for some chats; a picture fits anywhere.</source>
        <translation>
            <numerusform>Скопировано. %Ln символ — для некоторых чатов многовато; картинка поместится везде.</numerusform>
            <numerusform>Скопировано. %Ln символа — для некоторых чатов многовато; картинка поместится везде.</numerusform>
            <numerusform>Скопировано. %Ln символов — для некоторых чатов многовато; картинка поместится везде.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels came from %1. Anything else in that file will be lost.</source>
        <translation>Эти уровни взяты из %1. Всё остальное в этом файле пропадёт.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Перезаписать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
</context>
<context>
    <name>tilecade::ShareFlow</name>
    <message>
        <source>Looking for your wins…</source>
        <translation>Поиск ваших побед…</translation>
    </message>
</context>
<context>
    <name>tilecade::SignField</name>
    <message>
        <source>The sign&apos;s text</source>
        <translation>Текст таблички</translation>
    </message>
    <message>
        <source>What does the sign say?</source>
        <translation>Что написано на табличке?</translation>
    </message>
    <message>
        <source>Sign Text</source>
        <translation>текст таблички</translation>
    </message>
</context>
<context>
    <name>tilecade::SnakeMenu</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Мирная</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Яблоки</translation>
    </message>
    <message>
        <source>Special apples</source>
        <translation>Особые яблоки</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Границы</translation>
    </message>
    <message>
        <source>Start again at once after a crash</source>
        <translation>Сразу начинать заново после удара</translation>
    </message>
    <message>
        <source>Steer with %1 or a swipe, and grow as long as you can. A wall, the border or your own body ends the round.</source>
        <translation>Управляйте клавишами %1 или свайпами и растите как можно длиннее. Удар о стену, границу или своё тело завершает раунд.</translation>
    </message>
</context>
<context>
    <name>tilecade::Stage</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>tilecade::StampMenu</name>
    <message>
        <source>Stamps</source>
        <translation>Штампы</translation>
    </message>
    <message>
        <source>Keep Selection as Stamp…</source>
        <translation>Сохранить выделение как штамп…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Удалить штамп</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>Сохранить как штамп</translation>
    </message>
    <message>
        <source>What is this stamp called?</source>
        <translation>Как назвать этот штамп?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now under Tools › Stamps.</source>
        <translation>«%1» теперь в меню Инструменты › Штампы.</translation>
    </message>
</context>
<context>
    <name>tilecade::StandingCard</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Выиграно раундов</translation>
    </message>
</context>
<context>
    <name>tilecade::StartPage</name>
    <message>
        <source>Achievements and records</source>
        <translation>Достижения и рекорды</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Играть с друзьями</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Play a friend&apos;s code from the clipboard (Ctrl+V)</source>
        <translation>Сыграть по коду друга из буфера обмена (Ctrl+V)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Editor: unsaved work</source>
        <translation>Редактор: не сохранено</translation>
    </message>
</context>
<context>
    <name>tilecade::SymbolMapDialog</name>
    <message>
        <source>Map Symbols</source>
        <translation>Сопоставление символов</translation>
    </message>
    <message>
        <source>What do this file&apos;s symbols stand for?</source>
        <translation>Что означают символы в этом файле?</translation>
    </message>
    <message>
        <source>The likely tiles are already chosen. Your choice holds for every level in the file.</source>
        <translation>Вероятные значения уже выбраны. Выбор действует для всех уровней файла.</translation>
    </message>
    <message>
        <source>Leave as They Are</source>
        <translation>Оставить как есть</translation>
    </message>
    <message>
        <source>Known symbols</source>
        <translation>Известные символы</translation>
    </message>
    <message>
        <source>Unknown symbols</source>
        <translation>Неизвестные символы</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Leave it unknown</source>
        <translation>Оставить неизвестным</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln клетка</numerusform>
            <numerusform>%Ln клетки</numerusform>
            <numerusform>%Ln клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Можно играть</translation>
    </message>
    <message>
        <source>Looking at the symbols…</source>
        <translation>Просмотр символов…</translation>
    </message>
    <message>
        <source>Mapping the symbols…</source>
        <translation>Замена символов…</translation>
    </message>
    <message>
        <source>What do this map&apos;s tiles stand for?</source>
        <translation>Что означают тайлы этой карты?</translation>
    </message>
    <message>
        <source>A tile that has the property &quot;symbol&quot; in Tiled needs no choice here.</source>
        <translation>Для тайла со свойством &quot;symbol&quot; в Tiled выбирать ничего не нужно.</translation>
    </message>
    <message>
        <source>All that are left unknown</source>
        <translation>Все оставшиеся неизвестные</translation>
    </message>
</context>
<context>
    <name>tilecade::TestPlayTracer</name>
    <message>
        <source>A win by two does not prove a level that is offered to one player.</source>
        <translation>Победа вдвоём не доказывает, что уровень можно пройти в одиночку.</translation>
    </message>
    <message>
        <source>Your win could not be kept. %1</source>
        <translation>Не удалось сохранить вашу победу. %1</translation>
    </message>
</context>
<context>
    <name>tilecade::TextView</name>
    <message>
        <source>Rows as text</source>
        <translation>Строки текстом</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>правку текста</translation>
    </message>
</context>
<context>
    <name>tilecade::VerdictBar</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Можно пройти</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Не пройти</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Не доказано</translation>
    </message>
    <message>
        <source>Looking for a way to win</source>
        <translation>Идёт поиск пути к победе</translation>
    </message>
    <message>
        <source>Proven for two, in %1</source>
        <translation>Пройден вдвоём за %1</translation>
    </message>
    <message>
        <source>Proven by a run of %1</source>
        <translation>Пройден за %1</translation>
    </message>
    <message>
        <source>Two can win</source>
        <translation>Можно вдвоём</translation>
    </message>
    <message>
        <source>Proven for one player, in %1</source>
        <translation>Пройден в одиночку за %1</translation>
    </message>
    <message>
        <source>Proven by your own win, in %1</source>
        <translation>Доказано вашей победой за %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n ловушка</numerusform>
            <numerusform>%n ловушки</numerusform>
            <numerusform>%n ловушек</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VictoryScreen</name>
    <message>
        <source>Level list</source>
        <translation>Список уровней</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>You have won all of %1. Your best times add up to %2.</source>
        <translation>Набор «%1» пройден целиком. Сумма лучших времён: %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have reached the end of %1, with %n level(s) still to win.</source>
        <translation>
            <numerusform>Вы дошли до конца набора «%1», осталось пройти %n уровень.</numerusform>
            <numerusform>Вы дошли до конца набора «%1», осталось пройти %n уровня.</numerusform>
            <numerusform>Вы дошли до конца набора «%1», осталось пройти %n уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>Конец набора</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (автор: %2)</translation>
    </message>
</context>
<context>
    <name>tilecade::Workspace</name>
    <message>
        <source>Paste</source>
        <translation>вставку</translation>
    </message>
    <message>
        <source>What lay outside the level was left out. Ctrl+R makes the level larger.</source>
        <translation>То, что вышло за край уровня, отброшено. Ctrl+R увеличивает уровень.</translation>
    </message>
</context>
</TS>
