#include "core/workspace/Loader.h"
#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "core/output/Report.h"
#include "core/rules/Rules.h"
#include "core/workspace/discovery/FileSystem.h"
#include "core/workspace/engine/EngineLocator.h"
#include "core/workspace/reading/FileReader.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/Packages.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

#include <filesystem>

namespace propscope::test {

class LoaderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& relative = {}) const { return m_folder->filePath("ゲーム folder/" + relative); }
    void write(const QString& relative, const QByteArray& bytes) const { writeBytes(path(relative), bytes); }

    void writeClass(const QString& relative, const QByteArray& name, const QByteArray& parent = "UObject") const
    {
        write(relative,
              "UCLASS() class " + name + " : public " + parent + " { GENERATED_BODY() UPROPERTY() float Glow; };");
    }

    static std::string typeNames(const Project& project)
    {
        std::vector<Text> names;
        for (const Type& type : project.projectTypes())
            names.push_back(type.name());
        return joined(names, " ");
    }

    static QString problemsOf(const Project& project)
    {
        QString text;
        for (const Problem& problem : project.problems())
            text +=
                toQString(concat(problem.id, ": ", problem.location.toString(), ": ", problem.message.english(), "\n"));
        return text;
    }

    static QString failureOf(const LoadRequest& request)
    {
        const auto loaded = loadProject(request);
        return loaded ? "it loaded" : toQString(loaded.error().message.english());
    }

    void writeEngine() const
    {
        write("UE/Engine/Build/Build.version", R"({"MajorVersion": 5, "MinorVersion": 5})");
        write("UE/Engine/Source/Runtime/Engine/Engine.Build.cs", "");
        write("UE/Engine/Source/Runtime/Engine/Classes/Actor.h",
              "UCLASS(HideFunctions=(SetGlow)) class AActor : public UObject { GENERATED_BODY() UPROPERTY() int32 "
              "Custom; };");
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void findsModulesPluginsAndTheVersion()
    {
        write("Game.uproject", "\xef\xbb\xbf{ \"EngineAssociation\": \"5.2\", // ours\n \"Modules\": [{\"Name\": "
                               "\"Tools\", \"Type\": \"Editor\"},], }");
        write("Source/Editing/Tools.Build.cs", "");
        writeClass("Source/Editing/Public/Tool.h", "UTool");
        write("Plugins/Fog/Fog.uplugin", R"({"EngineVersion": "5.0.0"})");
        writeClass("Plugins/Fog/Source/FogCore/Fog.h", "UFog");
        for (const QString skipped : {"Intermediate", "Saved", "Binaries", "DerivedDataCache", ".vs"})
            writeClass(skipped + "/Old.h", "UOld");

        const ProjectPtr project = loadedProject(path("Game.uproject"));
        QCOMPARE(typeNames(*project), "UFog UTool");
        QCOMPARE(project->version().toString(), "5.2");
        QCOMPARE(project->info().versionSource.english(), "from Game.uproject");
        const SourceFile& tool = *project->findType("UTool")->file;
        QCOMPARE(tool.path, "Source/Editing/Public/Tool.h");
        QCOMPARE(tool.module, "Tools");
        QCOMPARE(tool.moduleKind, ModuleKind::Editor);
        QCOMPARE(project->findType("UFog")->file->plugin, "Fog");
        QCOMPARE(project->findType("UFog")->module(), "FogCore");

        QCOMPARE(typeNames(*loadedProject(path("Saved"))), "UOld");
        const ProjectPtr single = loadedProject(path("Source/Editing/Public/Tool.h"));
        QCOMPARE(single->version().toString(), "5.2");
        QCOMPARE(single->findType("UTool")->file->path, "Tool.h");
    }

    void aPluginOutranksItsTestProject()
    {
        write("Fog.uplugin", R"({"EngineVersion": "5.4.0"})");
        write("Tests/Tests.uproject", R"({"EngineAssociation": "5.1"})");
        writeClass("Source/Fog/Fog.h", "UFog");
        QCOMPARE(loadedProject(path())->version().toString(), "5.4");
    }

    void fallsBackAndSaysSo_data()
    {
        QTest::addColumn<QByteArray>("association");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "EngineAssociation is empty";
        QTest::newRow("guid") << QByteArray("{0A1B2C3D-4E5F-6071-8293-A4B5C6D7E8F9}") << "source build";
        QTest::newRow("path") << QByteArray("../UE") << "holds no engine";
        QTest::newRow("unknown") << QByteArray("7.1") << "unknown engine version \"7.1\"";
    }

    void fallsBackAndSaysSo()
    {
        QFETCH(const QByteArray, association);
        QFETCH(const QString, cause);
        write("Game.uproject", QByteArray(R"({"EngineAssociation": "@"})").replace('@', association));
        writeClass("A.h", "UA");
        const ProjectPtr project = loadedProject(path());
        QCOMPARE(project->version(), kNewestEngine);
        QVERIFY2(problemsOf(*project).contains(cause), qPrintable(problemsOf(*project)));
    }

    void namesTheCauseOfAFailure()
    {
        QVERIFY(failureOf({{path("Gone")}}).contains("does not exist"));
        write("Plain/Vector.h", "struct Vector { float x; };");
        QVERIFY(failureOf({{path("Plain")}}).contains("No Unreal code"));
        write("Picture.png", QByteArray("\x89PNG\0\0\0", 7));
        QVERIFY(failureOf({{path("Picture.png")}}).contains("Dumper-7"));
        QVERIFY(failureOf({.paths = {path("Plain")}, .engineFolder = path("Plain")})
                    .contains("not an Unreal Engine folder"));
    }

    void refusesAHugeHeaderAndReadsTheRest()
    {
        writeClass("A.h", "UA");
        write("Huge.h", "");
        QVERIFY(QFile::resize(path("Huge.h"), qint64{33} << 20));
        const ProjectPtr project = loadedProject(path());
        QCOMPARE(typeNames(*project), "UA");
        QVERIFY(problemsOf(*project).contains("over 32 MB"));
    }

    void countsLfsPointersInOneMessage()
    {
        writeClass("A.h", "UA");
        for (const QString name : {"A", "B", "C"})
            write("Content/" + name + ".uasset", lfsPointer());
        const ProjectPtr project = loadedProject(path());
        QCOMPARE(project->problems().size(), 1U);
        QVERIFY(problemsOf(*project).contains("3 assets are Git LFS pointers"));
        QVERIFY(failureOf({{path("Content")}}).contains("git lfs pull"));
    }

    void followsLinksButNotLoops()
    {
#ifdef Q_OS_WIN
        QSKIP("Wine makes no symbolic links.");
#endif
        writeClass("Game/A.h", "UA");
        writeClass("Elsewhere/B.h", "UB");
        QVERIFY(QFile::link(path("Elsewhere"), path("Game/Linked")));
        QVERIFY(QFile::link(path("Game"), path("Game/Loop")));
        QVERIFY(QFile::link(path("Game/Self.h"), path("Game/Self.h")));
        const ProjectPtr project = loadedProject(path("Game"));
        QCOMPARE(typeNames(*project), "UA UB");
        QVERIFY(problemsOf(*project).contains("symlink-loop: Loop"));
        QVERIFY(problemsOf(*project).contains("broken-link: Self.h"));
    }

    void tellsOfNamesThatAreNotUtf8()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only here can a file have such a name.");
#endif
        writeClass("A.h", "UA");
        for (const auto& [name, ending] : {std::pair("B.h", ".h"), {"C.png", ".png"}, {"Inner/D.h", ""}}) {
            writeClass(name, "UOdd");
            const std::string old = path(QString(name).section('/', 0, 0)).toStdString();
            QCOMPARE(std::rename(old.c_str(), concat(path().toStdString(), "L\xE9", ending).c_str()), 0);
        }
        const ProjectPtr project = loadedProject(path());
        QCOMPARE(typeNames(*project), "UA");
        QCOMPARE(problemsOf(*project).count("undecodable-name: L\uFFFD"), 2);
        std::filesystem::remove_all(path().toStdString());
    }

    void readsOnlyChangedFilesAgain()
    {
        writeClass("A.h", "UA");
        writeClass("B.h", "UB");
        const ProjectPtr before = loadedProject(path());
        writeClass("B.h", "URenamed");
        const ProjectPtr after = *loadProject({{path()}}, {}, before);
        QCOMPARE(typeNames(*after), "UA URenamed");
        QCOMPARE(after->findType("UA")->decl, before->findType("UA")->decl);
    }

    void aHeaderHidesItsOwnSavedReport()
    {
        writeClass("Game/A.h", "UA");
        QVERIFY(saveReport(*loadedProject(path("Game")), {.format = ReportFormat::Json}, path("report.json")));
        QCOMPARE(typeNames(**loadProject({{path("Game"), path("report.json")}})), "UA");
    }

    void aFileHasOneStampWhetherOrNotItIsOpen()
    {
        write("灯 room/Lamp.h", "UCLASS() class ULamp {};");
        SourceFile file{.absolutePath = path("灯 room/Lamp.h").toStdString()};
        const ProjectInfo info;
        FileReader(info).read(file, FileRole::Header);
        QCOMPARE(file.stamp.size, 24);
        QVERIFY(file.stamp == stampOf(file.absolutePath));
    }

    void cancels()
    {
        writeClass("A.h", "UA");
        const auto loaded = loadProject({{path()}}, {.cancelled = [] { return true; }});
        QVERIFY(!loaded && loaded.error().cancelled);
    }

    void obeysTheConfiguration()
    {
        write(".propscope.json",
              R"({"engineVersion": "4.27", "exclude": ["Plugins/Vendor", "*_old.h", "Source/**/Tests/"]})");
        for (const QString excluded : {"Plugins/Vendor/V.h", "Source/A_old.h", "Source/Game/Tests/T.h"})
            writeClass(excluded, "UExcluded");
        writeClass("Plugins/VendorKit/A.h", "UKept");
        const ProjectPtr project = loadedProject(path());
        QCOMPARE(typeNames(*project), "UKept");
        QCOMPARE(project->version().toString(), "4.27");
        QCOMPARE(loadedProject(path(), EngineVersion{5, 1})->version().toString(), "5.1");
    }

    void placesAFaultInTheConfiguration_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << QByteArray("{\n\"exclude\" []\n}") << ".propscope.json:2: not valid JSON";
        QTest::newRow("key") << QByteArray("{\n\n\"excludes\": []}")
                             << ".propscope.json:3: unknown setting \"excludes\"";
        QTest::newRow("number") << QByteArray(R"({"engineVersion": 4.2})") << "in quotes";
        QTest::newRow("severity") << QByteArray(R"({"severities": {"a": "loud"}})") << "error, warning, note or off";
        QTest::newRow("encoding") << QByteArray(R"({"encoding": "klingon"})") << "an encoding that this build knows";
        // A Qt without ICU knows no code page by name.
        for (const char* name : {"windows-1252", "Shift_JIS", "GB18030"}) {
            if (!TextEncoding::isKnown(name))
                QTest::newRow(name) << QByteArray(R"({"encoding": "@"})").replace('@', name)
                                    << "\"system\", the code page";
        }
        QTest::newRow("conflict") << QByteArray("{\n<<<<<<< HEAD\n}") << ".propscope.json:2: A merge conflict";
        QTest::newRow("newer") << QByteArray(R"({"version": 2})") << "only version 1";
    }

    void placesAFaultInTheConfiguration()
    {
        QFETCH(const QByteArray, config);
        QFETCH(const QString, message);
        writeClass("A.h", "UA");
        write(".propscope.json", config);
        QVERIFY2(failureOf({{path()}}).contains(message), qPrintable(failureOf({{path()}})));
    }

    void anInstalledEngineReplacesTheBuiltInFacts()
    {
        writeEngine();
        write("Game/Lamp.h", "UCLASS() class ALamp : public APawn { GENERATED_BODY()\n"
                             "UPROPERTY(EditAnywhere) float Glow; UFUNCTION() void SetGlow(float V); };");
        const ProjectPtr stock = loadedProject(path("Game"));
        QCOMPARE(judge(Overlay(*stock), subjectOf(*stock, "ALamp::Glow"), Question::Sequencer), Verdict::Yes);

        const ProjectPtr project = *loadProject({.paths = {path("Game")}, .engineFolder = path("UE")});
        QCOMPARE(project->version().toString(), "5.5");
        QCOMPARE(typeNames(*project), "ALamp");
        QCOMPARE(judge(Overlay(*project), subjectOf(*project, "ALamp::Glow"), Question::Sequencer), Verdict::No);
        QVERIFY(QFile::exists(toQString(subjectOf(*project, "ALamp::Custom").leaf().owner->file->absolutePath)));
    }

    void findsARegisteredEngine()
    {
        writeEngine();
        write("LauncherInstalled.dat",
              QByteArray(R"({"InstallationList": [{"AppName": "UE_5.5", "InstallLocation": "@"}]})")
                  .replace('@', path("UE").toUtf8()));
        write("Install.ini",
              "[Installations]\r\n0A1B-2C3D=" + path("UE").toUtf8() + "\r\nDEAD=" + path("Gone").toUtf8());
#ifdef Q_OS_WIN
        const QString key = R"(HKEY_CURRENT_USER\Software\Propscope\Test\Engines)";
#else
        const QString key = path("Registry.plist");
#endif
        QSettings registry(key, QSettings::NativeFormat);
        const auto unregistering = qScopeGuard([&registry] { registry.clear(); });
        registry.setValue("{4E5F-6071}", QDir::toNativeSeparators(path("UE")));
        registry.setValue("5.3/InstalledDirectory", QDir::toNativeSeparators(path("UE/")));
        registry.sync();
        const EngineRegistrations lists{{path("LauncherInstalled.dat")}, {path("Install.ini")}, {key}};
        for (const Text association : {"5.5", "{0a1b-2c3d}", "4e5f-6071", "5.3", "../UE", "..\\UE\\"}) {
            const auto engine = findAssociatedEngine(association, path("Game"), lists);
            QCOMPARE(engine.value_or(AssociatedEngine()).root, path("UE"));
        }
        for (const Text association : {"DEAD", "5.4", "../Gone", ""})
            QVERIFY(!findAssociatedEngine(association, path("Game"), lists));
    }
};

PROPSCOPE_SUITE(LoaderTest)

} // namespace propscope::test

#include "LoaderTest.moc"
