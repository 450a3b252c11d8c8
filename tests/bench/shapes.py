"""Projects that grow along one axis each. All have the property ALamp::P0, which has no track."""

from collections.abc import Callable
from dataclasses import dataclass

Files = dict[str, str]
HEADER, CODE, INI = "Source/G/Lamp.h", "Source/G/Lamp.cpp", "Config/DefaultEngine.ini"
PLAIN = "UPROPERTY(EditAnywhere) float P#;"


@dataclass(frozen=True)
class Shape:
    name: str
    usual: int
    files: Callable[[int], Files]
    # propscope-generate-assets has a shape of this name.
    has_assets: bool = False
    encoding: str = "utf-8"


def each(count: int, line: str) -> str:
    """The line for each number, which stands for #. The next number stands for $."""
    return "".join(line.replace("#", str(i)).replace("$", str(i + 1)) + "\n" for i in range(count))


def actor(body: str, name: str = "ALamp", parent: str = "AActor") -> str:
    return f"UCLASS(Config=Engine) class {name} : public {parent} {{ GENERATED_BODY() public:\n{body}}};\n"


def struct(name: str, body: str) -> str:
    return f"USTRUCT(BlueprintType) struct {name} {{ GENERATED_BODY()\n{body}}};\n"


def lamp(more: str = "", parent: str = "AActor") -> str:
    return actor(each(10, PLAIN) + more, parent=parent)


def members(line: str, code: str = "", around: str = "%s") -> Callable[[int], Files]:
    return lambda n: {HEADER: actor(each(n, line)), CODE: around % each(n, code)}


def many_files(n: int) -> Files:
    files = {HEADER: lamp()}
    for i in range(n):
        body = each(4, PLAIN.replace("P#", "P1#")) + "UPROPERTY(Replicated) int32 Count;\n"
        files[f"Source/G/F{i // 50}/Thing{i}.h"] = actor(body, f"AThing{i}", "ALamp")
        files[f"Source/G/F{i // 50}/Thing{i}.cpp"] = f"AThing{i}::AThing{i}() {{ P0 = {i}; bReplicates = true; }}\n"
    return files


def namesakes(n: int) -> Files:
    """Checkouts side by side, each of which uses a struct of its own that has the same name."""
    files = {HEADER: lamp()}
    for i in range(n):
        files[f"Copy{i}/Source/G/Tint.h"] = struct("FTint", each(1, PLAIN))
        files[f"Copy{i}/Source/G/Thing.h"] = actor(each(4, "UPROPERTY() FTint T#;"), f"AThing{i}")
    return files


def plugins(n: int) -> Files:
    files = {HEADER: lamp()}
    for i in range(n):
        files[f"Plugins/M{i}/M{i}.uplugin"] = (
            f'{{"Modules": [{{"Name": "M{i}"}}], "Plugins": [{{"Name": "M{i + 1}", "Enabled": true}}]}}')
        files[f"Plugins/M{i}/Source/M{i}/M{i}.Build.cs"] = ""
        files[f"Plugins/M{i}/Source/M{i}/Thing.h"] = actor("UPROPERTY(EditAnywhere, Config) float P1;\n", f"AThing{i}")
        files[f"Plugins/M{i}/Config/DefaultEngine.ini"] = f"[/Script/M{i}.Thing{i}]\nP1={i}\n"
    return files


def holders(n: int) -> Files:
    """In one header, each with a finding."""
    held = struct("FTint", "UPROPERTY(EditAnywhere, Interp) float P0;\nUPROPERTY(EditAnywhere) UObject* P1;\n")
    body = "UPROPERTY(EditAnywhere, Replicated) FTint P1;\nUPROPERTY(EditAnywhere) ALamp* P2;\nUObject* Loose;\n"
    return {HEADER: held + lamp() + each(n, actor(body, "AThing#"))}


def interfaces(n: int) -> Files:
    declared = ("UINTERFACE() class UUse# : public UInterface { GENERATED_BODY() };\n"
                "class IUse# { GENERATED_BODY() UFUNCTION() void Use#(); };")
    return {HEADER: each(n, declared) + lamp(parent="AActor" + each(n, ", public IUse#"))}


def nested_structs(holders: str) -> Callable[[int], Files]:
    value = "UPROPERTY(EditAnywhere, SaveGame) float P0;\n"
    held = "UPROPERTY(EditAnywhere, SaveGame, Replicated, Config) FS%d P10;\n"
    return lambda n: {HEADER: struct("FS0", value) + each(n, struct("FS$", value + holders)) + lamp(held % n)}


def inheritance(n: int) -> Files:
    body = "UPROPERTY(EditAnywhere) float P1$;\nUPROPERTY(Replicated, Config) int32 Count$;\n"
    return {HEADER: actor("", "AC0") + each(n, actor(body, "AC$", "AC#")) + lamp(parent=f"AC{n}")}


def folders(n: int) -> Files:
    return {HEADER: lamp()} | {f"Source/G/{'d/' * i}T{i}.h": actor(each(5, PLAIN), f"AT{i}") for i in range(n)}


def enumerators(n: int) -> Files:
    enum = "UENUM(BlueprintType) enum class EMode : int32 {\n" + each(n, "P#,") + "};\n"
    shown = each(n, 'UPROPERTY(EditAnywhere, meta=(EditCondition="Mode == EMode::P#")) EMode In# = EMode::P#;')
    return {HEADER: enum + lamp("UPROPERTY(EditAnywhere) EMode Mode;\n" + shown)}


def wide_struct(n: int) -> Files:
    body = each(n, PLAIN) + "FWide()\n{\n" + each(n // 2, "P# = #;") + "}\n"
    return {HEADER: struct("FWide", body) + lamp("UPROPERTY(EditAnywhere, SaveGame, Replicated) FWide P10;\n")}


def ini_lines(member: str, lines: str, section: str = "[/Script/G.Lamp]\n") -> Callable[[int], Files]:
    return lambda n: {HEADER: actor(each(n, member)), INI: section + each(n, lines)}


def ini_array(n: int) -> Files:
    lines = "[/Script/G.Lamp]\n" + each(n, "+List=#") + each(n // 2, "-List=#")
    return {HEADER: lamp("UPROPERTY(Config) TArray<int32> List;\n"), INI: lines}


def classes_in_ini(lines: str, heading: str = "") -> Callable[[int], Files]:
    thing = actor("UPROPERTY(EditAnywhere, Config) float P0;\n", "AThing#")
    return lambda n: {HEADER: lamp() + each(n, thing), INI: heading + each(n, lines)}


def assets(name: str, usual: int) -> Shape:
    return Shape(name, usual, lambda _: {HEADER: lamp()}, has_assets=True)


REPLICATED = "UPROPERTY(EditAnywhere, Replicated) float P#;"
REPLICATION_LIST = (
    "void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const\n"
    "{\nSuper::GetLifetimeReplicatedProps(OutLifetimeProps);\n%s}\n"
)
REDIRECTS = "[CoreRedirects]\n"

SHAPES = [
    Shape("files", 200, many_files),
    Shape("namesakes", 200, namesakes),
    Shape("plugins", 200, plugins),
    Shape("holders", 500, holders),
    Shape("interfaces", 200, interfaces),
    Shape("suppressions", 1000, members(PLAIN + "\nUObject* Loose#; // propscope: ignore(object-without-uproperty)")),
    Shape("inline-bodies", 1000, members(
        PLAIN + "\nUFUNCTION() void Glow#() { P# = 1; On.AddDynamic(this, &ALamp::Glow#); }")),
    Shape("members", 1000, members(PLAIN, "P# = #;", "ALamp::ALamp()\n{\n%s}\n")),
    Shape("replicated", 3000, members(REPLICATED, "", REPLICATION_LIST)),
    Shape("utf-16", 1000, members(REPLICATED + "\nUObject* Loose#;", "", REPLICATION_LIST), encoding="utf-16"),
    Shape("registered", 1000, members(
        "UPROPERTY(EditAnywhere, ReplicatedUsing=On#) float P#;\nUFUNCTION() void On#();",
        "DOREPLIFETIME(ALamp, P#);", REPLICATION_LIST)),
    Shape("conditions", 1000, members(
        'UPROPERTY(EditAnywhere, meta=(EditCondition="b#")) float P#;\nUPROPERTY(EditAnywhere) bool b#;')),
    Shape("setters", 1000, members(
        PLAIN + "\nUFUNCTION() void SetP$(float V);", "void ALamp::SetP$(float V) { P$ = V; }")),
    Shape("methods", 1000, members(
        "UPROPERTY(EditAnywhere, Config, Replicated) float P#;\nUPROPERTY(Interp) float R#;\nvoid SetR#(float V);")),
    Shape("delegates", 1000, members(
        PLAIN + "\nUPROPERTY(BlueprintAssignable) FActorHitSignature On#;\nvoid Handle#();",
        "On#.AddDynamic(this, &ALamp::Handle#);", "void ALamp::BeginPlay()\n{\n%s}\n")),
    Shape("pointers", 1000, members(PLAIN + "\nUObject* Loose#;")),
    Shape("subobjects", 1000, members(
        PLAIN + "\nUPROPERTY(VisibleAnywhere) UActorComponent* C#;",
        "C# = CreateDefaultSubobject<USceneComponent>(Name);", "ALamp::ALamp()\n{\n%s}\n")),
    Shape("struct-members", 1000, wide_struct),
    Shape("enumerators", 1000, enumerators),
    Shape("struct-chain", 25, nested_structs("UPROPERTY(EditAnywhere, SaveGame) FS# Next;\n")),
    Shape("struct-branches", 12, nested_structs(
        "".join(f"UPROPERTY(EditAnywhere, SaveGame) FS# {name};\n" for name in "ABC"))),
    Shape("inheritance", 25, inheritance),
    Shape("folders", 10, folders),
    assets("assets", 300),
    assets("subclasses", 25),
    assets("variables", 300),
    assets("nodes", 2000),
    assets("actors", 1000),
    assets("widgets", 200),
    Shape("ini-keys", 1000, ini_lines("UPROPERTY(EditAnywhere, Config) float P#;", "P#=#")),
    Shape("ini-strays", 1000, ini_lines(PLAIN, "P#=#\nGone#=#")),
    Shape("ini-array", 2000, ini_array),
    Shape("ini-sections", 500, classes_in_ini("[/Script/G.Thing#]\nP0=#\n[/Script/G.Gone#]\nP0=#")),
    Shape("redirects", 1000, ini_lines(PLAIN, '+PropertyRedirects=(OldName="Lamp.Old#",NewName="P#")', REDIRECTS)),
    Shape("stale-redirects", 1000, ini_lines(
        PLAIN, '+PropertyRedirects=(OldName="Lamp.Old#",NewName="Old$")', REDIRECTS)),
    Shape("class-redirects", 500, classes_in_ini(
        '+ClassRedirects=(OldName="Old#",NewName="/Script/G.Thing#")\n'
        '+PropertyRedirects=(OldName="Thing#.Old",NewName="P0")', REDIRECTS)),
]
