<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AdventureProofs</name>
    <message numerus="yes">
        <source>Even two players cannot reach %n coin(s)</source>
        <translation>
            <numerusform>Even two players cannot reach %n coin</numerusform>
            <numerusform>Even two players cannot reach %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One player alone cannot reach %n coin(s)</source>
        <translation>
            <numerusform>One player alone cannot reach %n coin</numerusform>
            <numerusform>One player alone cannot reach %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s) to the rest of the level</source>
        <translation>
            <numerusform>There is no way back from %n coin to the rest of the level</numerusform>
            <numerusform>There is no way back from %n coins to the rest of the level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>fastest, %n tick(s): %1</source>
        <translation>
            <numerusform>fastest, %n tick: %1</numerusform>
            <numerusform>fastest, %n ticks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>difficulty: %1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>difficulty: %1, with a window of %n tick</numerusform>
            <numerusform>difficulty: %1, with a window of %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tight move at %1: %n tick(s)</source>
        <translation>
            <numerusform>tight move at %1: %n tick</numerusform>
            <numerusform>tight move at %1: %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gentlest, %n tick(s): %1</source>
        <translation>
            <numerusform>gentlest, %n tick: %1</numerusform>
            <numerusform>gentlest, %n ticks: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blockers</name>
    <message numerus="yes">
        <source>This roof leaves %n row(s) free; a jump over this gap of %1 needs %2.</source>
        <translation>
            <numerusform>This roof leaves %n row free; a jump over this gap of %1 needs %2.</numerusform>
            <numerusform>This roof leaves %n rows free; a jump over this gap of %1 needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardTexts</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>winnable in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable in %n tick: %1</numerusform>
            <numerusform>winnable in %n ticks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>winnable by two players in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable by two players in %n tick: %1</numerusform>
            <numerusform>winnable by two players in %n ticks: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message numerus="yes">
        <source>Changes %n cell(s)</source>
        <translation>
            <numerusform>Changes %n cell</numerusform>
            <numerusform>Changes %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here there is no way back to %n coin(s).</source>
        <translation>
            <numerusform>From here there is no way back to %n coin.</numerusform>
            <numerusform>From here there is no way back to %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n numbered step(s)</source>
        <translation>
            <numerusform>%1, in %n numbered step</numerusform>
            <numerusform>%1, in %n numbered steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n tick(s) to get it right, %1 into the run</source>
        <translation>
            <numerusform>You have %n tick to get it right, %1 into the run</numerusform>
            <numerusform>You have %n ticks to get it right, %1 into the run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tick(s) to get it right</source>
        <translation>
            <numerusform>%1: %n tick to get it right</numerusform>
            <numerusform>%1: %n ticks to get it right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n tick(s) to get it right</source>
        <translation>
            <numerusform>Leaves %n tick to get it right</numerusform>
            <numerusform>Leaves %n ticks to get it right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest move leaves %1 ms to get it right, which is %n tick(s).</source>
        <translation>
            <numerusform>The hardest move leaves %1 ms to get it right, which is %n tick.</numerusform>
            <numerusform>The hardest move leaves %1 ms to get it right, which is %n ticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, changing buttons %n time(s)</source>
        <translation>
            <numerusform>%1, changing buttons %n time</numerusform>
            <numerusform>%1, changing buttons %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormatDialog</name>
    <message numerus="yes">
        <source>%1 becomes %2: %n cell(s), the first at %3, %4</source>
        <translation>
            <numerusform>%1 becomes %2: %n cell, at %3, %4</numerusform>
            <numerusform>%1 becomes %2: %n cells, the first at %3, %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message numerus="yes">
        <source>Unknown symbol %1 in %n cell(s) plays as empty</source>
        <translation>
            <numerusform>Unknown symbol %1 in %n cell plays as empty</numerusform>
            <numerusform>Unknown symbol %1 in %n cells plays as empty</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message numerus="yes">
        <source>%n tab(s) in the rows, each read as one empty cell</source>
        <translation>
            <numerusform>%n tab in the rows, read as one empty cell</numerusform>
            <numerusform>%n tabs in the rows, each read as one empty cell</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapImporter</name>
    <message numerus="yes">
        <source>%n object(s) without a tile are left out</source>
        <translation>
            <numerusform>%n object without a tile is left out</numerusform>
            <numerusform>%n objects without a tile are left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) outside the map are left out</source>
        <translation>
            <numerusform>%n tile outside the map is left out</numerusform>
            <numerusform>%n tiles outside the map are left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlatformerSolver</name>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>No way was found to %n coin</numerusform>
            <numerusform>No way was found to %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached: sealed in, or behind too low a gap</source>
        <translation>
            <numerusform>%n coin cannot be reached: it is sealed in, or behind too low a gap</numerusform>
            <numerusform>%n coins cannot be reached: they are sealed in, or behind too low a gap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached by any jump or wall kick</source>
        <translation>
            <numerusform>%n coin cannot be reached by any jump or wall kick</numerusform>
            <numerusform>%n coins cannot be reached by any jump or wall kick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fireball that nobody can pass guards %n coin(s)</source>
        <translation>
            <numerusform>A fireball that nobody can pass guards %n coin</numerusform>
            <numerusform>A fireball that nobody can pass guards %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way back from %n coin(s), and only one can come last</source>
        <translation>
            <numerusform>There is no way back from %n coin, and only one can come last</numerusform>
            <numerusform>There is no way back from %n coins, and only one can come last</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Different one-way drops lead to %n coin(s), so no run takes them all</source>
        <translation>
            <numerusform>Different one-way drops lead to %n coin, so no run takes them all</numerusform>
            <numerusform>Different one-way drops lead to %n coins, so no run takes them all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message numerus="yes">
        <source>This level has room for %n player(s)</source>
        <translation>
            <numerusform>This level has room for %n player</numerusform>
            <numerusform>This level has room for %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message numerus="yes">
        <source>%n cell(s) selected. Shift+F fills them with the chosen symbol.</source>
        <translation>
            <numerusform>%n cell selected. Shift+F fills it with the chosen symbol.</numerusform>
            <numerusform>%n cells selected. Shift+F fills them with the chosen symbol.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementsScreen</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 of %n level won</numerusform>
            <numerusform>%1 of %n levels won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::BlocksMenu</name>
    <message numerus="yes">
        <source>Pick %n more figure(s).</source>
        <translation>
            <numerusform>Pick %n more figure.</numerusform>
            <numerusform>Pick %n more figures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::DifficultyCurve</name>
    <message numerus="yes">
        <source>%1, with a window of %n tick(s)</source>
        <translation>
            <numerusform>%1, with a window of %n tick</numerusform>
            <numerusform>%1, with a window of %n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::EditorWindow</name>
    <message numerus="yes">
        <source>Pasted %n level(s)</source>
        <translation>
            <numerusform>Pasted %n level</numerusform>
            <numerusform>Pasted %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::FriendsPage</name>
    <message numerus="yes">
        <source>Up to %n player(s)</source>
        <translation>
            <numerusform>Up to %n player</numerusform>
            <numerusform>Up to %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::GameTile</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 of %n level won</numerusform>
            <numerusform>%1 of %n levels won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::HomeScreen</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 of %n level won</numerusform>
            <numerusform>%1 of %n levels won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n gold medal</numerusform>
            <numerusform>%n gold medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::InvitationDialog</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its maker has cleared %n of them. Can you be faster?</source>
        <translation>
            <numerusform>Its maker has cleared %n of them. Can you be faster?</numerusform>
            <numerusform>Its maker has cleared %n of them. Can you be faster?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::OnlineMenus</name>
    <message numerus="yes">
        <source>The battle waits up to %n second(s) for those who left.</source>
        <translation>
            <numerusform>The battle waits up to %n second for those who left.</numerusform>
            <numerusform>The battle waits up to %n seconds for those who left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::Scoreboard</name>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n round won</numerusform>
            <numerusform>%n rounds won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::ShareDialog</name>
    <message numerus="yes">
        <source>All %n level(s)</source>
        <translation>
            <numerusform>The pack of %n level</numerusform>
            <numerusform>All %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Include my %n winning run(s), to race against</source>
        <translation>
            <numerusform>Include my %n winning run, to race against</numerusform>
            <numerusform>Include my %n winning runs, to race against</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) not proven</source>
        <translation>
            <numerusform>%n level not proven</numerusform>
            <numerusform>%n levels not proven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it fits in a chat message.</source>
        <translation>
            <numerusform>Copied. With %Ln character, it fits in a chat message.</numerusform>
            <numerusform>Copied. With %Ln characters, it fits in a chat message.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. With %Ln character(s), it is too long for some chats; a picture fits anywhere.</source>
        <translation>
            <numerusform>Copied. With %Ln character, it is too long for some chats; a picture fits anywhere.</numerusform>
            <numerusform>Copied. With %Ln characters, it is too long for some chats; a picture fits anywhere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::SymbolMapDialog</name>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VerdictBar</name>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n trap</numerusform>
            <numerusform>%n traps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VictoryScreen</name>
    <message numerus="yes">
        <source>You have reached the end of %1, with %n level(s) still to win.</source>
        <translation>
            <numerusform>You have reached the end of %1, with %n level still to win.</numerusform>
            <numerusform>You have reached the end of %1, with %n levels still to win.</numerusform>
        </translation>
    </message>
</context>
</TS>
