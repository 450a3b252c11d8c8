#include "core/link/Linker.h"
#include "core/workspace/Snapshot.h"
#include "core/workspace/reading/FileReader.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QRandomGenerator>

namespace propscope::test {

/// A snapshot that takes over from an earlier one must equal a fresh one.
class FollowingTest : public QObject {
    Q_OBJECT

    static constexpr int kHeaderCount = 16;

    /// Writes headers and sources whose types seldom lean on those of other files, but then in every way.
    class Author {
    public:
        explicit Author(quint32 seed) : m_random(seed) {}

        int below(int limit) { return m_random.bounded(limit); }

        /// The same `head` gives the same types, whatever their members.
        std::string header(int number, quint32 head)
        {
            Author heads(head);
            const std::string own = std::to_string(number);
            std::string text(below(3), '\n');
            text += concat("UENUM() enum class EMode", own, " : uint8 { Off", heads.oneOf({"", ", On"}), " };\n");
            text += concat("UINTERFACE() class UFace", own, " : public UInterface { GENERATED_BODY() };\nclass IFace",
                           own, " { GENERATED_BODY()\npublic:\n", function(), "};\n");
            text += concat("USTRUCT(", heads.oneOf({"", "BlueprintType"}), ") struct FPart", own,
                           heads.oneOf({"", "", "", " : public FPart" + heads.nearby(number)}), " { GENERATED_BODY()\n",
                           members(number), oneOf({"", "", concat("FPart", own, "() { A = 1; }\n")}), "};\n");
            text += concat("UCLASS() class UBit", own, " : public ",
                           heads.oneOf({"UActorComponent", "USaveGame", "UMissing", "UBit" + heads.nearby(number)}),
                           " { GENERATED_BODY()\npublic:\n", members(number), function(), "};\n");
            text += concat("UCLASS(", heads.oneOf({"", "Config=Game", "HideCategories=(Look)"}), ") class AThing", own,
                           " : public ", heads.oneOf({"AActor", "APawn", "AThing" + heads.nearby(number)}),
                           heads.oneOf({"", ", public IFace" + heads.nearby(number)}), " { GENERATED_BODY()\npublic:\n",
                           members(number), function(), "};\n");
            return text + oneOf({"", "", "", "", "", "", "", "", "", "struct FPlain {};", "UPROPERTY("});
        }

        std::string source(int number)
        {
            const std::string thing = "AThing" + nearby(number);
            const std::string bit = "UBit" + nearby(number);
            return concat(std::string(below(3), '\n'), thing, "::", thing, "() { ",
                          oneOf({"", "bReplicates = true;", "A->SetIsReplicated(true);", "B = 2;"}), " }\n", bit,
                          "::", bit, "() { ", oneOf({"", "SetIsReplicatedByDefault(true);"}), " }\nvoid ", thing,
                          "::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& Out) const { ",
                          oneOf({"", "Super::GetLifetimeReplicatedProps(Out);"}), " DOREPLIFETIME(AThing",
                          nearby(number), ", ", oneOf({"A", "B"}), "); }\n",
                          oneOf({"", concat("void ", thing, "::Serialize(FArchive& Ar) { Ar << A; }\n")}),
                          oneOf({"", "",
                                 concat("template<> struct TStructOpsTypeTraits<FPart", nearby(number),
                                        "> { enum { WithSerializer = true }; };\n")}));
        }

    private:
        std::string oneOf(const std::vector<std::string>& choices)
        {
            return choices[below(static_cast<int>(choices.size()))];
        }
        std::string nearby(int number) { return std::to_string(below(10) == 0 ? below(kHeaderCount) : number); }

        std::string members(int number)
        {
            std::string text;
            for (const Text name : {"A", "B", "Glow"}) {
                if (below(4) == 0)
                    continue;
                const std::string specifiers =
                    oneOf({"", "Interp", "EditAnywhere, Category=Look", "SaveGame", "Replicated", "NotReplicated",
                           "Config", "BlueprintReadWrite, Category=Any", "EditAnywhere, meta=(EditCondition=A)"});
                const std::string part = "FPart" + nearby(number);
                text += concat(oneOf({"", "", "", "// propscope: ignore(uninitialised-member)\n"}),
                               below(8) == 0 ? "" : concat("UPROPERTY(", specifiers, ") "),
                               oneOf({"float", "float", "bool", "FPlain", "EMode" + nearby(number), part, part,
                                      concat("TArray<", part, ">"), concat("TMap<FName, ", part, ">"),
                                      concat("UBit", nearby(number), "*"), concat("AThing", nearby(number), "*")}),
                               " ", name, below(8) == 0 ? std::to_string(below(1000)) : "", ";\n");
            }
            return text;
        }

        std::string function()
        {
            return oneOf({"", "UFUNCTION() void SetGlow(float Value);\n", "void SetGlow(float Value);\n",
                          "UFUNCTION() void SetA(bool bValue);\n", "void Serialize(FArchive& Ar) override;\n"});
        }

        QRandomGenerator m_random;
    };

    static ProjectPtr withFile(const Project& project, const std::string& path, Text text)
    {
        std::vector<SourceFile> files(project.files().begin(), project.files().end());
        std::ranges::find(files, path, &SourceFile::path)->contents =
            std::make_shared<FileContents>(FileReader(project.info()).readBytes(path, text, *roleOf(path)));
        return relinkProject(project, std::move(files), 2);
    }

    static QStringList linesOf(const Snapshot& snapshot)
    {
        QStringList lines = QString(reportOf(*snapshot.project())).split('\n');
        const auto add = [&lines](const auto&... parts) { lines << QString::fromStdString(concat(parts...)); };
        for (const PropertyRow& row : snapshot.rows()) {
            std::string answers;
            for (const QuestionInfo& info : allQuestions())
                answers += concat(verdictId(row.verdicts[info.question]), row.partly.has(info.question) ? "~" : " ");
            add(row.subject().name(), row.name, answers, std::to_string(row.flags.bits()), row.expandable ? ">" : "");
        }
        for (const auto rank : {&SortRanks::name, &SortRanks::type, &SortRanks::owner}) {
            std::vector<PropertyRow> sorted(snapshot.rows().begin(), snapshot.rows().end());
            std::ranges::stable_sort(sorted, {}, [rank](const PropertyRow& row) { return row.ranks.*rank; });
            for (const PropertyRow& row : sorted)
                add(row.owner->name(), row.name);
        }
        for (const Problem& problem : snapshot.problems())
            add(problem.location.toString(), problem.id, problem.message.english());
        for (const Grouping grouping : {Grouping::Module, Grouping::Inheritance}) {
            const TypeOutline& outline = snapshot.outline(grouping, BuiltInTypes::LeftOut);
            for (const OutlineNode& node : outline.nodes())
                add(node.name, std::to_string(node.end), node.type ? node.type->location().toString() : "");
        }
        return lines;
    }

private slots:
    void editsGiveWhatAFreshLoadGives_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= quint32(std::max(2, qEnvironmentVariableIntValue("PROPSCOPE_SEEDS"))); ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void editsGiveWhatAFreshLoadGives()
    {
        QFETCH(quint32, seed);
        Author author(seed);
        std::vector<LiteralFile> files;
        std::vector<quint32> heads;
        for (int number = 0; number < kHeaderCount; ++number) {
            const std::string stem = "Source/Game/Thing" + std::to_string(number);
            files.push_back({stem + ".h", author.header(number, heads.emplace_back(author.below(1 << 30)))});
            files.push_back({stem + ".cpp", author.source(number)});
        }
        files.push_back({"Config/DefaultGame.ini", "[/Script/Game.Thing1]\nA=1\n[/Script/Game.Thing2]\nGlow=2\n"});
        auto snapshot = std::make_unique<Snapshot>(projectOf(files), 2);
        int partlyJudged = 0;
        for (int step = 0; step < 25; ++step) {
            const int number = author.below(kHeaderCount);
            const bool isSource = author.below(4) == 0;
            if (!isSource && author.below(8) == 0)
                ++heads[number];
            LiteralFile& file = files[2 * number + (isSource ? 1 : 0)];
            file.text = isSource ? author.source(number) : author.header(number, heads[number]);
            // The earlier one is gone before the comparison, so that a sanitizer sees any view into it.
            snapshot = std::make_unique<Snapshot>(withFile(*snapshot->project(), file.path, file.text), 2, &*snapshot);
            QCOMPARE(linesOf(*snapshot), linesOf(Snapshot(projectOf(files), 1)));
            partlyJudged += snapshot->judgedCount() < snapshot->rows().size() ? 1 : 0;
        }
        QVERIFY(partlyJudged > 0);
    }

    void aSubobjectsClassAffectsItsMaker()
    {
        const auto wick = [](Text members) {
            return concat("UCLASS() class UWick : public UActorComponent { GENERATED_BODY() ", members, " };");
        };
        const Snapshot before(projectOf(
            {{"Wick.h", wick("UPROPERTY() float Length;")},
             {"Lamp.h",
              "UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY() UActorComponent* Part; };"},
             {"Lamp.cpp", "ALamp::ALamp() { Part = CreateDefaultSubobject<UWick>(Name); }"}}));
        QCOMPARE(Snapshot(withFile(*before.project(), "Wick.h", wick("")), 1, &before).judgedCount(), 1U);
    }

    void judgesOnlyWhatAChangeCanReach()
    {
        const auto lamp = [](Text specifier) {
            return concat("UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY(", specifier,
                          ") FFlicker Flicker; };");
        };
        const Snapshot before(projectOf(
            {{"Lamp.h", lamp("")},
             {"Flicker.h", "USTRUCT() struct FFlicker { GENERATED_BODY() UPROPERTY() float Rate = 0; };"},
             {"Torch.h", "UCLASS() class ATorch : public ALamp { GENERATED_BODY() UPROPERTY() float Fuel; };"},
             {"Door.h", "UCLASS() class ADoor : public AActor { GENERATED_BODY() UPROPERTY() float Angle; };"}}));
        const Snapshot after(withFile(*before.project(), "Lamp.h", lamp("Replicated")), 1, &before);
        QCOMPARE(after.rows().size(), 4U);
        QCOMPARE(after.judgedCount(), 3U);
        const auto rateIn = [](const Snapshot& snapshot) {
            return snapshot.rowsOf(*snapshot.project()->findType("FFlicker")).front().verdicts[Question::Replication];
        };
        QCOMPARE(rateIn(before), Verdict::No);
        QCOMPARE(rateIn(after), Verdict::Yes);
    }
};

PROPSCOPE_SUITE(FollowingTest)

} // namespace propscope::test

#include "FollowingTest.moc"
