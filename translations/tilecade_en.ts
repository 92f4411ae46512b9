<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AdventureProofs</name>
    <message numerus="yes">
        <source>%n coin(s) out of reach, even for two players</source>
        <translation>
            <numerusform>%n coin out of reach, even for two players</numerusform>
            <numerusform>%n coins out of reach, even for two players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) out of reach for one player</source>
        <translation>
            <numerusform>%n coin out of reach for one player</numerusform>
            <numerusform>%n coins out of reach for one player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) with no way back to the rest of the level</source>
        <translation>
            <numerusform>%n coin with no way back to the rest of the level</numerusform>
            <numerusform>%n coins with no way back to the rest of the level</numerusform>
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
        <source>A window of %n tick(s), at %1</source>
        <translation>
            <numerusform>A window of %n tick, at %1</numerusform>
            <numerusform>A window of %n ticks, at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: a window of %n tick(s)</source>
        <translation>
            <numerusform>%1: a window of %n tick</numerusform>
            <numerusform>%1: a window of %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The window grows to %n tick(s)</source>
        <translation>
            <numerusform>The window grows to %n tick</numerusform>
            <numerusform>The window grows to %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tightest move must be timed within %n tick(s), or %1 ms.</source>
        <translation>
            <numerusform>The tightest move must be timed within %n tick, or %1 ms.</numerusform>
            <numerusform>The tightest move must be timed within %n ticks, or %1 ms.</numerusform>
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
        <source>%1, with %n change(s) of button</source>
        <translation>
            <numerusform>%1, with %n change of button</numerusform>
            <numerusform>%1, with %n changes of button</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n numbered step(s)</source>
        <translation>
            <numerusform>%1, in %n numbered step</numerusform>
            <numerusform>%1, in %n numbered steps</numerusform>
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
        <source>%n coin(s) sealed in or behind a gap too low for the player</source>
        <translation>
            <numerusform>%n coin sealed in or behind a gap too low for the player</numerusform>
            <numerusform>%n coins sealed in or behind a gap too low for the player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) beyond any jump or wall kick</source>
        <translation>
            <numerusform>%n coin beyond any jump or wall kick</numerusform>
            <numerusform>%n coins beyond any jump or wall kick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>No way was found to %n coin</numerusform>
            <numerusform>No way was found to %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) behind a fireball that cannot be passed</source>
        <translation>
            <numerusform>%n coin behind a fireball that cannot be passed</numerusform>
            <numerusform>%n coins behind a fireball that cannot be passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) with no way back, and only one can be the last</source>
        <translation>
            <numerusform>%n coin with no way back, and only one can be the last</numerusform>
            <numerusform>%n coins with no way back, and only one can be the last</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) behind different one-way drops, so no run takes them all</source>
        <translation>
            <numerusform>%n coin behind different one-way drops, so no run takes them all</numerusform>
            <numerusform>%n coins behind different one-way drops, so no run takes them all</numerusform>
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
