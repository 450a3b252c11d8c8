#include "core/diff/Diff.h"

#include "core/base/QtText.h"
#include "core/output/diff/DiffOutput.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {
namespace {

constexpr Text kLampHeader = R"(
USTRUCT() struct FFlicker { GENERATED_BODY()
    UPROPERTY(Interp) float Rate;
    UPROPERTY(EditAnywhere) float Depth;
};
UCLASS() class ALamp : public AActor { GENERATED_BODY() public:
    UPROPERTY(EditAnywhere) float Glow;
    UFUNCTION() void SetGlow(float Value);
    UPROPERTY(Interp) float Range;
    UPROPERTY() int32 Health;
    UPROPERTY() float Heat;
    UPROPERTY(EditAnywhere) FFlicker Flicker;
    // more
};
UCLASS(Blueprintable) class ADeskLamp : public ALamp { GENERATED_BODY() public:
    UFUNCTION() void SetHeat(float Value);
    // desk
};
UCLASS() class AClipLamp : public ADeskLamp { GENERATED_BODY() };
)";

QString sentencesOf(const std::vector<Change>& changes)
{
    QStringList sentences;
    for (const Change& change : changes) {
        QStringList causes;
        for (const Message& cause : change.causes)
            causes << toQString(cause.english());
        sentences << toQString(change.message.english()) + (causes.isEmpty() ? "" : ": ") + causes.join("; ");
    }
    return sentences.join('\n');
}

std::vector<Change> changesAfter(const QString& from, const QString& to)
{
    const std::string edited = toQString(kLampHeader).replace(from, to).toStdString();
    return diffProjects(*projectOf(kLampHeader), *projectOf(Text(edited)));
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
    }
    static void row(const char* name, const char* from, const char* to, const char* expected)
    {
        QTest::newRow(name) << from << to << expected;
    }
    static void checkRow()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, expected);
        QVERIFY(toQString(kLampHeader).contains(from));
        QCOMPARE(sentencesOf(changesAfter(from, to)), expected);
    }

private slots:
    void tellsSequencerChanges_data()
    {
        addColumns();
        row("setter removed", "UFUNCTION() void SetGlow(float Value);", "",
            "ALamp::Glow is no longer animatable: SetGlow was removed");
        row("setter unmarked", "UFUNCTION() void SetGlow", "void SetGlow",
            "ALamp::Glow is no longer animatable: SetGlow is no longer a UFUNCTION");
        row("setter deprecated", "UFUNCTION() void SetGlow", "UFUNCTION(meta=(DeprecatedFunction)) void SetGlow",
            "ALamp::Glow is no longer animatable: SetGlow was deprecated");
        row("subclass hides", "Blueprintable", "HideFunctions=(SetGlow)",
            "ADeskLamp::Glow is no longer animatable: HideFunctions of ADeskLamp now hides SetGlow");
        row("base opens a subclass's setter", "UPROPERTY() float Heat", "UPROPERTY(EditAnywhere) float Heat",
            "ADeskLamp::Heat is now animatable: EditAnywhere was added\n"
            "ALamp::Heat can now be edited on placed instances: EditAnywhere was added");
        row("setter for a member", "// more", "UFUNCTION() void SetDepth(float Value);",
            "ALamp::Flicker.Depth is now animatable: SetDepth was added");
        row("playback", "// desk", "UFUNCTION() void SetRange(float Value);",
            "Playback now calls SetRange and no longer writes ADeskLamp::Range directly: SetRange was added");
        row("type without a track", "float Range", "TSet<float> Range",
            "ALamp::Range is no longer animatable: the type of Range changed from float to TSet<float>");
    }
    void tellsSequencerChanges() { checkRow(); }

    void tellsOtherChanges_data()
    {
        addColumns();
        row("transient", "UPROPERTY() int32", "UPROPERTY(Transient) int32",
            "ALamp::Health is no longer saved: Transient was added");
        row("only the cause is named", "UPROPERTY() int32", "UPROPERTY(AdvancedDisplay, Transient) int32",
            "ALamp::Health is no longer saved: Transient was added\nThe flags of ALamp::Health changed: "
            "AdvancedDisplay was "
            "added");
        row("macro removed", "UPROPERTY() int32", "int32", "ALamp::Health is no longer saved: UPROPERTY was removed");
        row("deprecated", "Health", "Health_DEPRECATED",
            "ALamp::Health_DEPRECATED is no longer saved: the flag Deprecated is now set");
        row("a struct's members go with it", "(EditAnywhere) FFlicker", "(EditAnywhere, Transient) FFlicker",
            "ALamp::Flicker is no longer saved: Transient was added");
        row("type", "int32 Health", "int64 Health", "ALamp::Health changed its type from int32 to int64");
        row("renamed", "Health", "Life",
            "ALamp::Health seems to have been renamed to Life: no redirect leads assets there");
        row("type renamed", "AClipLamp", "AWallLamp",
            "AClipLamp seems to have been renamed to AWallLamp: no redirect leads assets there");
        row("parent", "AClipLamp : public ADeskLamp", "AClipLamp : public ALamp",
            "AClipLamp now derives from ALamp, not ADeskLamp");
        row("moved lines", "\n", "\n\n", "");
        row("another spelling", "int32 Health", "int Health", "");
        row("a member's case", "Health", "health", "");
        row("a class's case", "ADeskLamp", "ADesklamp", "");
        row("a struct's case", "FFlicker", "FFLICKER", "");
        row("a plain member", "// more", "int32 Cache;", "");
    }
    void tellsOtherChanges() { checkRow(); }

    void aStructMemberIsToldOnceWithWhereItShows()
    {
        const auto changes = changesAfter("(Interp) float Rate", "(EditAnywhere, BlueprintReadWrite) float Rate");
        QCOMPARE(sentencesOf(changes), "FFlicker::Rate is no longer animatable: Interp was removed");
        QCOMPARE(joined(changes[0].reachedAs, ","), "ALamp::Flicker.Rate");
        QCOMPARE(changes[0].kind, ChangeKind::Lost);
    }

    void structsOfOneNameEachShowInTheirOwnHolder()
    {
        const auto project = [](Text specifier) {
            const auto header = [specifier](Text holder) {
                return concat("USTRUCT() struct FTint { GENERATED_BODY() UPROPERTY(", specifier, ") float Red; };\n",
                              "UCLASS() class ", holder,
                              " : public AActor { GENERATED_BODY() UPROPERTY() FTint Tint; };");
            };
            return projectOf(std::vector<LiteralFile>{{"A.h", header("AOne")}, {"B.h", header("ATwo")}});
        };
        const auto changes = diffProjects(*project("Interp"), *project("EditAnywhere, BlueprintReadWrite"));
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(joined(changes[0].reachedAs, ","), "AOne::Tint.Red");
        QCOMPARE(joined(changes[1].reachedAs, ","), "ATwo::Tint.Red");
    }

    void anObjectPtrIsARawPointer()
    {
        const auto holding = [](Text pointer) {
            return projectOf(concat("UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY(Interp) ",
                                    pointer, " A; UPROPERTY() TArray<", pointer, "> B; };"));
        };
        QCOMPARE(sentencesOf(diffProjects(*holding("AActor*"), *holding("TObjectPtr<AActor>"))), "");
        QVERIFY(!diffProjects(*holding("AActor*"), *holding("TWeakObjectPtr<AActor>")).empty());
    }

    void tellsWhatANewEngineVersionChanges()
    {
        const Text header = "UCLASS(HideFunctions=(SetA)) class ALamp : public AActor { GENERATED_BODY()\n"
                            "UPROPERTY(Interp) float A; UPROPERTY() TObjectPtr<AActor> B; };";
        QCOMPARE(sentencesOf(diffProjects(*projectOf(header, {5, 0}), *projectOf(header, {5, 6}))),
                 "The engine version changed from 5.0 to 5.6\n"
                 "ALamp::A is now animatable: the engine version changed from 5.0 to 5.6");
    }

    void namesakesPairByPathAndMovedFilesByName()
    {
        const std::string kept = "USTRUCT() struct FRow { GENERATED_BODY() UPROPERTY() int32 A; };";
        const std::string other = "USTRUCT() struct FRow { GENERATED_BODY() UPROPERTY() float B; };";
        const ProjectPtr before = projectOf(std::vector<LiteralFile>{{"B.h", other}, {"C.h", kept}});
        QVERIFY(diffProjects(*before, *projectOf(std::vector<LiteralFile>{{"C.h", kept}, {"D.h", other}})).empty());
        const auto changes = diffProjects(*before, *projectOf(std::vector<LiteralFile>{{"C.h", kept}}));
        QCOMPARE(sentencesOf(changes), "FRow was removed");
        QCOMPARE(changes[0].file, "B.h");
    }

    void aPropertyMovedToTheBaseIsNotLost()
    {
        const auto header = [](Text base, Text derived) {
            return projectOf(Text(concat("UCLASS() class UA : public UObject { GENERATED_BODY() ", base,
                                         " };\nUCLASS() class UB : public UA { GENERATED_BODY() ", derived, " };")));
        };
        const Text member = "UPROPERTY() int32 X;";
        QCOMPARE(sentencesOf(diffProjects(*header("", member), *header(member, ""))), "UA::X was added");
    }

    void stopsInStructsThatDoubleAtEachLevel()
    {
        const auto project = [](Text extra) {
            std::string text = "USTRUCT() struct F0 { GENERATED_BODY() };\n";
            for (int i = 1; i < 40; ++i) {
                const std::string inner = concat("UPROPERTY() F", std::to_string(i - 1));
                text += concat("USTRUCT() struct F", std::to_string(i), " { GENERATED_BODY() ", inner, " A; ", inner,
                               " B; };\n");
            }
            return projectOf(Text(concat(text, "UCLASS() class UA : public UObject { GENERATED_BODY() ",
                                         "UPROPERTY() F39 Deep; ", extra, " };")));
        };
        const auto changes = diffProjects(*project(""), *project("UFUNCTION() void SetX(float X);"));
        QCOMPARE(changes.size(), 1U);
        QCOMPARE(changes[0].message.id(), "too-nested");
    }

    void tellsADeepChangeOnce()
    {
        const auto project = [](int depth, Text innermost, Text outermost) {
            std::string text =
                concat("USTRUCT() struct F0 { GENERATED_BODY() UPROPERTY(", innermost, ") float X; };\n");
            for (int i = 1; i <= depth; ++i)
                text += concat("USTRUCT() struct F", std::to_string(i), " { GENERATED_BODY() UPROPERTY(",
                               i == depth ? outermost : "", ") F", std::to_string(i - 1), " N; };\n");
            return projectOf(Text(concat(text, "UCLASS() class AA : public AActor { GENERATED_BODY() UPROPERTY() F",
                                         std::to_string(depth), " Deep; };")));
        };
        const auto subjectsOf = [](const std::vector<Change>& changes, Question question) {
            std::vector<Text> subjects;
            for (const Change& change : changes) {
                if (change.questions.has(question))
                    subjects.emplace_back(change.subject);
            }
            return joined(subjects, " ");
        };
        const auto ofLeaf = diffProjects(*project(6, "Interp", ""), *project(6, "EditAnywhere", ""));
        QCOMPARE(subjectsOf(ofLeaf, Question::Sequencer), "F0::X");
        QCOMPARE(ofLeaf.front().reachedAs, std::vector<std::string>{"AA::Deep.N.N.N.N.N.N.X"});

        const auto ofHolder = [&](int depth) {
            return subjectsOf(diffProjects(*project(depth, "Interp", ""),
                                           *project(depth, "Interp", "meta=(SequencerHideProperty=true)")),
                              Question::Sequencer);
        };
        QCOMPARE(ofHolder(3), "F3::N.N.N.X");
        QCOMPARE(ofHolder(4), "AA::Deep.N.N.N.N.X");

        const auto tooDeep = diffProjects(*project(255, "Interp", ""), *project(255, "EditAnywhere", ""));
        QCOMPARE(tooDeep.front().message.id(), "too-nested");
    }

    void usersTextStaysText()
    {
        const std::vector<Change> changes{
            {.kind = ChangeKind::Lost, .message = Message::verbatim("<b>@all\x1b[2J"), .file = "[a](b).h"}};
        const std::string markdown = changesAsMarkdown(changes);
        QVERIFY(markdown.contains("### Lost (1)"));
        QVERIFY(!markdown.contains("<b>") && !markdown.contains("[a](b)"));
        QVERIFY(!changesAsText(changes).contains('\x1b'));
    }
};

PROPSCOPE_SUITE(DiffTest)

} // namespace propscope::test

#include "DiffTest.moc"
