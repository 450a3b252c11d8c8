#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/model/Redirects.h"
#include "core/readers/package/uses/AssetUses.h"
#include "core/rules/Rules.h"
#include "core/uses/UseIndex.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/ContentPackages.h"
#include "tests/support/packages/Outline.h"
#include "tests/support/packages/PackageWriter.h"

#include <QBuffer>

namespace propscope::test {
namespace {

/// The text for each number below `count`, which stands for #. The next number stands for $.
std::string forEachNumber(int count, const QString& text)
{
    QString all;
    for (int i = 0; i < count; ++i)
        all += QString(text).replace('#', QString::number(i)).replace('$', QString::number(i + 1));
    return all.toStdString();
}

std::string lampWith(Text members)
{
    return concat("UCLASS(Config=Game) class ALamp : public APawn { GENERATED_BODY() public: ", members, " };\n");
}

FileUses usesOfValues(const ValueSpecs& values)
{
    QByteArray bytes = packageOf(ObjectSpec{"DA_Lamp", "/Script/G.Lamp", values});
    QBuffer package(&bytes);
    package.open(QIODevice::ReadOnly);
    return readAssetUses(package);
}

ValueSpec listOfBytes(int count)
{
    return [count](PackageWriter& package) {
        return package.tag("List", {"ArrayProperty", "Int8Property"}, wordOf(count) + zeros(count));
    };
}

} // namespace

/// Each case lies just within a documented limit, and then just past it.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void plainItemsOfAList()
    {
        QCOMPARE(usesOfValues({listOfBytes(1024)}).uses.at(0).value->items().size(), 1024U);
        QCOMPARE(usesOfValues({listOfBytes(1025)}).uses.at(0).value->toString(), "<ArrayProperty, 1029 B>");
    }

    void depthOfAValue()
    {
        const auto innermost = [](int structs) {
            ValueSpec nested = intValue("Count", 7);
            for (int i = 0; i < structs; ++i)
                nested = structValue("Next", "Link", {nested});
            const FileUses contents = usesOfValues({nested});
            const Value* value = contents.uses.at(0).value;
            while (!value->items().empty())
                value = value->firstItem;
            return value->toString();
        };
        QCOMPARE(innermost(24), "7");
        QCOMPARE(innermost(25), "<IntProperty, 4 B>");
    }

    void valuesOfAPackage()
    {
        const FileUses contents = usesOfValues(ValueSpecs(1954, listOfBytes(1024)));
        QCOMPARE(contents.uses.at(1952).value->form, ValueForm::List);
        QCOMPARE(contents.uses.at(1953).value->form, ValueForm::Undecoded);
        QCOMPARE(contents.diagnostics.at(0).id, "too-many-values");
    }

    void sizeOfAClassDefault()
    {
        const auto formOf = [](int count) {
            const FileContents contents = contentsOfPackage(packageOf(BlueprintSpec{.defaults = {listOfBytes(count)}}));
            return contents.types.at(0).defaults.front().values.front().form;
        };
        QCOMPARE(formOf(1020), ValueForm::List);
        QCOMPARE(formOf(1021), ValueForm::Undecoded);
    }

    void hopsThroughRedirectors()
    {
        const auto pathOf = [](int number) { return QString("/Game/A%1.A%1").arg(number).toStdString(); };
        std::vector<LiteralFile> files;
        for (int i = 0; i < 66; ++i) {
            const std::string name = "A" + std::to_string(i);
            files.push_back(
                {"Content/" + name + ".uasset", packageOf(RedirectorSpec{name, pathOf(i + 1)}).toStdString()});
        }
        const ProjectPtr project = projectOf(files);
        QCOMPARE(project->redirects().path(RedirectKinds::all(), pathOf(3)), pathOf(66));
        QCOMPARE(project->redirects().path(RedirectKinds::all(), pathOf(1)), pathOf(1));
    }

    void indexOfAnIniKey()
    {
        const auto stepsFor = [](Text key) {
            const ProjectPtr project =
                projectOf({{"Source/G/Lamp.h", lampWith("UPROPERTY(Config) TArray<int32> List;")},
                           {"Config/DefaultGame.ini", concat("[/Script/G.Lamp]\n", key, "=1")}});
            const Explanation answer = explain(Overlay(*project), subjectOf(*project, "ALamp::List"), Question::Config);
            std::string text;
            for (const Section& section : answer.sections) {
                for (const Step& step : section.steps)
                    text += step.message.english();
            }
            for (const Step& step : answer.steps)
                text += step.message.english();
            return text;
        };
        QVERIFY(!stepsFor("List[4095]").contains("is not read"));
        QVERIFY(stepsFor("List[4096]").contains("is not read"));
    }

    void holdersOfAStruct()
    {
        const auto verdictWith = [](int dataAssets) {
            const ProjectPtr project = projectOf(Text(concat(
                "USTRUCT() struct FTide { GENERATED_BODY() UPROPERTY(Interp) float Height; };\n",
                forEachNumber(dataAssets,
                              "UCLASS() class UD# : public UDataAsset { GENERATED_BODY() UPROPERTY() FTide T; };\n"),
                lampWith("UPROPERTY() FTide Tide;"))));
            return judge(Overlay(*project), subjectOf(*project, "FTide::Height"), Question::Sequencer);
        };
        QCOMPARE(verdictWith(255), Verdict::Yes);
        QCOMPARE(verdictWith(256), Verdict::Unknown);
    }

    void structsInAReplicatedProperty()
    {
        const auto verdictWith = [](int structs, Text innermost) {
            const std::string header =
                concat("USTRUCT() struct F0 { GENERATED_BODY() UPROPERTY() ", innermost, " Last; };\n",
                       forEachNumber(structs - 1, "USTRUCT() struct F$ { GENERATED_BODY() UPROPERTY() F# Next; };\n"),
                       lampWith(concat("UPROPERTY(Replicated) F", std::to_string(structs - 1), " Chain;")));
            const ProjectPtr project =
                projectOf({{"Lamp.h", header},
                           {"Lamp.cpp",
                            "void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const "
                            "{ Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(ALamp, Chain); }"}});
            return judge(Overlay(*project), subjectOf(*project, "ALamp::Chain"), Question::Replication);
        };
        QCOMPARE(verdictWith(64, "int32"), Verdict::Yes);
        QCOMPARE(verdictWith(64, "TSet<int32>"), Verdict::No);
        QCOMPARE(verdictWith(65, "TSet<int32>"), Verdict::Unknown);
    }

    void containersAroundAPointer()
    {
        const auto findingsWith = [](int containers) {
            const std::string type = forEachNumber(containers, "TArray<") + "UObject*" + forEachNumber(containers, ">");
            return runChecks(*projectOf(Text(lampWith(type + " Loose;"))))->size();
        };
        QCOMPARE(findingsWith(8), 1U);
        QCOMPARE(findingsWith(9), 0U);
    }

    void membersBeforeAUseInCode()
    {
        const auto matchWith = [](int steps) {
            const UseIndexPtr index =
                indexOf({{"Lamp.h", lampWith("UPROPERTY() float Glow; UPROPERTY() ALamp* Next;")},
                         {"Lamp.cpp", "void ALamp::Dim() { " + forEachNumber(steps, "Next->") + "Glow = 0; }"}});
            return index->of(subjectOf(index->project(), "ALamp::Glow")).at(0)->match;
        };
        QCOMPARE(matchWith(8), Match::Name);
        QCOMPARE(matchWith(9), Match::Spelling);
    }
};

PROPSCOPE_SUITE(LimitsTest)

} // namespace propscope::test

#include "LimitsTest.moc"
