#include "core/checks/Checks.h"
#include "core/base/QtText.h"
#include "core/workspace/Indexing.h"
#include "core/workspace/editing/Verification.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/ContentPackages.h"

#include <QDir>
#include <QTemporaryDir>

namespace propscope::test {

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void fixtureGivesItsExpectedOutput_data()
    {
        QTest::addColumn<QString>("id");
        for (const CheckInfo& check : allChecks())
            QTest::newRow(std::string(check.id).c_str()) << toQString(check.id);
    }

    /// With PROPSCOPE_UPDATE_EXPECTED set, it rewrites the expected files for review. They hold the lines that each
    /// fix adds, and each fix has to pass verification.
    void fixtureGivesItsExpectedOutput()
    {
        QFETCH(const QString, id);
        const QTemporaryDir folder;
        const ProjectPtr project = loadFixture(id, folder);
        QByteArray found;
        for (const Problem& problem : problemsOf(*project, id.toStdString())) {
            const std::string place = problem.location.toString();
            found +=
                QByteArray::fromStdString(concat(place.substr(place.rfind('/') + 1), ": ", severityId(problem.severity),
                                                 ": ", problem.message.english(), " [", problem.subject, "]\n"));
            if (!problem.fix)
                continue;
            const auto verified = verifyFixes(*project, {problem.fix.get(), 1});
            QVERIFY2(verified, verified ? "" : verified.error().english().c_str());
            for (const QString& line : toQString(diffOf(verified->placement)).split('\n')) {
                if (line.startsWith('+') && !line.startsWith("+++"))
                    found += "  + " + line.sliced(1).trimmed().toUtf8() + '\n';
            }
        }
        const QString expected = dataPath("checks/" + id + ".txt");
        if (qEnvironmentVariableIsSet("PROPSCOPE_UPDATE_EXPECTED"))
            writeBytes(expected, found);
        QVERIFY(!found.isEmpty());
        QCOMPARE(found, readBytes(expected).replace("\r\n", "\n"));
        QVERIFY(readBytes(sourcePath("docs/checks.md")).contains("`" + id.toUtf8() + "`"));
    }

    void severityFollowsTheVersion_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QByteArray>("firstSeverity");
        const auto row = [](const char* id, const char* version, const char* severity) {
            QTest::addRow("%s in %s", id, version) << QByteArray(id) << QString(version) << QByteArray(severity);
        };
        row("property-under-with-editor", "5.0", "warning");
        row("property-under-with-editor", "5.1", "error");
        row("editor-only-blueprint-member", "4.17", "warning");
        row("interp-hidden", "5.0", "warning");
        row("interp-hidden", "5.3", "");
        row("interp-hidden", "5.5", "");
        row("blueprint-unsupported-type", "4.17", "warning");
        row("blueprint-unsupported-type", "4.27", "error");
        row("short-type-name", "5.0", "");
        row("short-type-name", "5.1", "warning");
    }

    void severityFollowsTheVersion()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const QString, version);
        QFETCH(const QByteArray, firstSeverity);
        const QTemporaryDir folder;
        const ProjectPtr project = loadFixture(id, folder, EngineVersion::parse(version.toStdString()));
        const std::vector<Problem> problems = problemsOf(*project, viewOf(id));
        QCOMPARE(problems.empty() ? Text() : severityId(problems.front().severity), viewOf(firstSeverity));
    }

    void headersAloneProveNothingAboutCodeOrModules()
    {
        for (const QByteArray id :
             {"replicated-not-registered", "blueprint-never-bound", "missing-category", "property-under-with-editor"}) {
            const ProjectPtr project = projectOf(viewOf(readBytes(dataPath("checks/" + id + ".h"))));
            QVERIFY2(problemsOf(*project, viewOf(id)).empty(), id.constData());
        }
    }

    void doubleIsRefusedOnlyInUe4()
    {
        constexpr Text header = "UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n"
                                "UPROPERTY(BlueprintReadOnly) TArray<double> A; UPROPERTY(EditAnywhere) double B; };";
        QCOMPARE(problemsOf(*projectOf(header, {4, 27}), "blueprint-unsupported-type").size(), 1U);
        QVERIFY(problemsOf(*projectOf(header, {5, 0}), "blueprint-unsupported-type").empty());
    }

    void aCategoryMattersWhereThePluginIsShipped()
    {
        const QTemporaryDir game;
        QDir(game.path()).mkpath("Plugins/Lamps/Source/Lamps");
        writeBytes(game.filePath("Game.uproject"), "{}");
        writeBytes(game.filePath("Plugins/Lamps/Source/Lamps/Lamp.h"),
                   readBytes(dataPath("checks/missing-category.h")));
        const auto severity = [&game](const char* opened, const QByteArray& descriptor) {
            writeBytes(game.filePath("Plugins/Lamps/Lamps.uplugin"), descriptor);
            return problemsOf(*loadedProject(game.filePath(opened)), "missing-category").at(0).severity;
        };
        QCOMPARE(severity(".", R"({"MarketplaceURL": "", "Installed": false})"), Severity::Note);
        QCOMPARE(severity(".", R"({"Installed": true})"), Severity::Warning);
        QCOMPARE(severity(".", R"({"FabURL": "listing"})"), Severity::Warning);
        QCOMPARE(severity("Plugins/Lamps", "{}"), Severity::Warning);
    }

    void suppressionCovers_data()
    {
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<int>("left");
        QTest::newRow("above the macro") << QByteArray("@\nUPROPERTY()\nconst float A;") << 1;
        QTest::newRow("above its comment") << QByteArray("@\n/** Text. */\nUPROPERTY()\nconst float A;") << 1;
        QTest::newRow("after the macro") << QByteArray("UPROPERTY() @\nconst float A;") << 1;
        QTest::newRow("inside the macro") << QByteArray("UPROPERTY(\nTransient @\n)\nconst float A;") << 1;
        QTest::newRow("above the member") << QByteArray("UPROPERTY()\n@\nconst float A;") << 1;
        QTest::newRow("after the member") << QByteArray("UPROPERTY()\nconst float A; @") << 1;
        QTest::newRow("after the one before") << QByteArray("int32 Other; @\nUPROPERTY()\nconst float A;") << 2;
        QTest::newRow("another check") << QByteArray("UPROPERTY() const float A; // propscope: ignore(several-names)")
                                       << 2;
    }

    void suppressionCovers()
    {
        QFETCH(QByteArray, member);
        QFETCH(const int, left);
        member.replace("@", "// propscope: ignore(const-property)");
        const ProjectPtr project = projectOf(concat("UCLASS() class ALamp : public AActor {\nGENERATED_BODY()\n",
                                                    viewOf(member), "\nUPROPERTY() const float B;\n};"));
        QCOMPARE(std::ssize(problemsOf(*project, "const-property")), left);
    }

    void everyPrefixOfAFixtureIsChecked()
    {
        const QByteArray header = readBytes(dataPath("checks/blueprint-accessor.h"));
        for (qsizetype length = 0; length < header.size(); length += 61) {
            const ProjectPtr project = projectOf(viewOf(header.first(length)));
            // A function that was cut off is not a missing one.
            QVERIFY(std::ranges::none_of(problemsOf(*project, "blueprint-accessor"), [](const Problem& problem) {
                return problem.message.id() == Text("missing-function");
            }));
        }
    }

private:
    static std::vector<Problem> problemsOf(const Project& project, Text id)
    {
        const UseIndexPtr uses = indexUses(ProjectPtr(ProjectPtr(), &project));
        std::vector<Problem> problems = allProblems(project, 0, uses.get()).value();
        std::erase_if(problems, [id](const Problem& problem) { return problem.id != id; });
        return problems;
    }

    /// As a module of its own. A first line `// UE 4.27` chooses the version.
    static ProjectPtr loadFixture(const QString& id, const QTemporaryDir& folder,
                                  std::optional<EngineVersion> chosen = {})
    {
        QDir(folder.path()).mkpath("Source/Lamps");
        writeBytes(folder.filePath("Source/Lamps/Lamps.Build.cs"), "");
        const QDir data(dataPath("checks"));
        for (const QString& name : data.entryList({id + ".h", id + ".cpp", id + ".uplugin"}))
            writeBytes(folder.filePath(name.endsWith(".uplugin") ? name : "Source/Lamps/" + name),
                       readBytes(data.filePath(name)));
        if (data.exists(id + ".ini") && QDir(folder.path()).mkpath("Config"))
            writeBytes(folder.filePath("Config/DefaultEngine.ini"), readBytes(data.filePath(id + ".ini")));
        for (const char* parent : {"Lamp", "Light", "Torch", "Candle"}) {
            if (id == "parent-gone")
                writeBytes(folder.filePath(QString("Source/Lamps/BP_%1.uasset").arg(parent)),
                           packageOf(BlueprintSpec{.name = concat("BP_", parent),
                                                   .parent = concat("/Script/Lamps.", parent)}));
        }
        if (id == "orphan-value" || id == "dead-track")
            writeBytes(folder.filePath("Source/Lamps/BP_Gauge.uasset"), packageOf(blueprintWithStaleUses()));
        if (id == "bound-event-gone")
            writeBytes(folder.filePath("Source/Lamps/BP_Lamp.uasset"), packageOf(blueprintWithEvents()));
        const QByteArray header = readBytes(data.filePath(id + ".h"));
        const auto version = header.startsWith("// UE ") ? EngineVersion::parse(trimmed(viewOf(header).substr(6, 4)))
                                                         : EngineVersion{5, 6};
        return loadedProject(folder.path(), chosen ? chosen : version);
    }

    static BlueprintSpec blueprintWithStaleUses()
    {
        const std::string dial = "/Script/Lamps.Dial";
        return {.name = "BP_Gauge",
                .parent = "/Script/UMG.UserWidget",
                .blueprintClass = "/Script/UMGEditor.WidgetBlueprint",
                .defaults = {floatValue("Warning Level", 0.2F, guidOf("Warning Level")), floatValue("DesignSize", 1)},
                .widgets = {{"Dial", dial}},
                .animations = {
                    {"Drain", {{"Dial", dial, {"Angle", "Wobble", "RenderOpacity"}}, {"Frame", dial, {"Angle"}}}}}};
    }

    static BlueprintSpec blueprintWithEvents()
    {
        return {.name = "BP_Lamp",
                .parent = "/Script/Lamps.Lamp",
                .boundEvents = {{"Shade", "OnBurntOut", "A"},
                                {"Wick", "OnTrimmed", "B"},
                                {"Wick", "OnSpent", "F"},
                                {"Wick", "OnBurntOut", "C"},
                                {"Wick", "OnComponentActivated", "D"},
                                {"Foreign", "OnAnything", "E"}}};
    }
};

PROPSCOPE_SUITE(ChecksTest)

} // namespace propscope::test

#include "ChecksTest.moc"
