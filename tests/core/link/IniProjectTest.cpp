#include "core/base/QtText.h"
#include "core/model/IniIndex.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace propscope::test {

class IniProjectTest : public QObject {
    Q_OBJECT

    static constexpr char kHeader[] =
        "UCLASS(Config=Game) class UTolls : public UObject { GENERATED_BODY() UPROPERTY(Config) FString Fee; };";

    static ProjectPtr loadedWith(const QTemporaryDir& folder, const QString& path, const QByteArray& bytes)
    {
        const auto put = [&folder](const QString& name, const QByteArray& contents) {
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            writeBytes(folder.filePath(name), contents);
        };
        put("Source/G/Tolls.h", kHeader);
        put("Plugins/P/P.uplugin", "{}");
        put(path, bytes);
        return loadedProject(folder.path());
    }

private slots:
    void aPathGivesTheLayer_data()
    {
        QTest::addColumn<int>("layer");
        QTest::addColumn<QByteArray>("nameAndCondition");
        const auto row = [](const char* path, IniLayer layer, const char* nameAndCondition) {
            QTest::newRow(path) << static_cast<int>(layer) << QByteArray(nameAndCondition);
        };
        row("Config/DefaultGame.ini", IniLayer::Default, "Game ");
        row("config/defaultgame.INI", IniLayer::Default, "game ");
        row("Config/UserGame.ini", IniLayer::User, "Game ");
        row("Config/Android/AndroidGame.ini", IniLayer::Platform, "Game Android");
        row("Platforms/IOS/Config/IOSGame.ini", IniLayer::Platform, "Game IOS");
        row("Config/Custom/Steam/DefaultGame.ini", IniLayer::Custom, "Game Steam");
        row("Config/Game.ini", IniLayer::Unloaded, "Game ");
        row("Plugins/P/Config/DefaultP.ini", IniLayer::PluginDefault, "P ");
        row("Plugins/P/Config/Engine.ini", IniLayer::PluginAddition, "Engine ");
        row("Plugins/P/Config/DefaultGame.ini", IniLayer::Unloaded, "Game ");
    }

    void aPathGivesTheLayer()
    {
        QFETCH(const int, layer);
        QFETCH(const QByteArray, nameAndCondition);
        const QTemporaryDir folder;
        const ProjectPtr loaded = loadedWith(folder, QTest::currentDataTag(), "[S]");
        for (const ProjectPtr& project : {loaded, reopened(reportOf(*loaded))}) {
            QCOMPARE(std::ssize(project->ini().files()), 1);
            const IniFile& file = project->ini().files().front();
            QCOMPARE(static_cast<int>(file.layer), layer);
            QCOMPARE(concat(file.configName, " ", file.condition), viewOf(nameAndCondition));
        }
    }

    void passesOverFilesOutsideConfig()
    {
        const QTemporaryDir folder;
        QVERIFY(loadedWith(folder, "Source/desktop.ini", "[S")->ini().files().empty());
    }

    void readsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8("[/Script/G.Tolls]\nFee=5 €\n");
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("upper case") << text.toUpper().toUtf8();
    }

    void readsTheSameHoweverItWasSaved()
    {
        QFETCH(const QByteArray, bytes);
        const QTemporaryDir folder;
        const ProjectPtr project = loadedWith(folder, "Config/DefaultGame.ini", bytes);
        const auto lines = project->ini().linesOf(subjectOf(*project, "UTolls::Fee").leaf());
        QCOMPARE(std::ssize(lines), 1);
        QCOMPARE(lines.front()->value, "5 €");
        QCOMPARE(lines.front()->line.number, 2U);
    }

    void findsTheConsoleVariableThatWins()
    {
        const ProjectPtr project = projectOf(std::vector<LiteralFile>{
            {"Config/DefaultEngine.ini",
             "[ConsoleVariables]\nnet.ispushmodelenabled=1\n[SystemSettings]\nnet.IsPushModelEnabled=0"},
            {"Config/IOS/IOSEngine.ini", "[ConsoleVariables]\nnet.IsPushModelEnabled=False"},
            {"Config/DefaultGame.ini", "[SystemSettings]\nNet.AutoRegisterReplicatedProperties=0"}});
        QVERIFY(isSwitchedOn(project->ini().consoleVariable(ConsoleVariable::PushModel)->line->value));
        QCOMPARE(std::ssize(project->ini().linesOf(ConsoleVariable::PushModel)), 3);
        QVERIFY(!project->ini().consoleVariable(ConsoleVariable::AutoRegisterReplicatedProperties));
    }

    void aReportCarriesOnlyWhatRulesNeed()
    {
        const ProjectPtr project = projectOf(std::vector<LiteralFile>{
            {"Tolls.h", kHeader},
            {"Config/DefaultEngine.ini",
             "[/Script/G.Tolls]\nFee=731\nPassword=secret1\n[OnlineSubsystemEOS]\nClientSecret=secret2\n"
             "[/Script/Engine.GameSession]\nMaxPlayers=secret3\n[CoreRedirects]\nToken=secret4\n"
             "[SystemSettings]\nnet.IsPushModelEnabled=1\nmy.Key=secret5\n[secret6\n"}});
        const QByteArray report = reportOf(*project);
        QVERIFY(!report.contains("secret"));
        QVERIFY(!report.contains("OnlineSubsystemEOS"));
        const ProjectPtr again = reopened(report);
        QCOMPARE(again->ini().linesOf(subjectOf(*again, "UTolls::Fee").leaf()).front()->value, "731");
        QVERIFY(again->ini().consoleVariable(ConsoleVariable::PushModel));
        QCOMPARE(reportOf(*again), report);
    }

    void aReportOfTheFirstReleaseHasNoIniFiles()
    {
        const ProjectPtr project = loadedProject(dataPath("saved-report/version-1.json"));
        QVERIFY(project->info().iniCoverage == IniCoverage::None);
        QVERIFY(reopened(reportOf(*project))->info().iniCoverage == IniCoverage::None);
    }
};

PROPSCOPE_SUITE(IniProjectTest)

} // namespace propscope::test

#include "IniProjectTest.moc"
