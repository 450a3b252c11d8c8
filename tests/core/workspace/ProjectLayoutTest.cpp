#include "core/base/QtText.h"
#include "core/output/Report.h"
#include "core/workspace/ProjectChoice.h"
#include "core/workspace/discovery/BuiltFiles.h"
#include "core/workspace/discovery/GamePlugins.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/Packages.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace propscope::test {

class ProjectLayoutTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& relative) const { return m_folder->filePath(relative); }
    void write(const QString& relative, const QByteArray& bytes = {}) const { writeBytes(path(relative), bytes); }

    /// The class is named after the file.
    void writeClass(const QString& relative, const QByteArray& parent = "UObject") const
    {
        write(relative, "UCLASS() class U" + QFileInfo(relative).baseName().toUtf8() + " : public " + parent +
                            " { GENERATED_BODY() };");
    }

    /// "UFog@Module", with a "!" if it is not built.
    static QString typesOf(const ProjectPtr& project)
    {
        QStringList names;
        for (const Type& type : project->projectTypes())
            names << toQString(concat(type.name(), "@", type.module(), type.file->isBuilt ? "" : "!"));
        names.sort();
        return names.join(' ');
    }
    QString typesAt(const QString& relative) const { return typesOf(loadedProject(path(relative))); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        write("Game/Game.uproject",
              R"({"EngineAssociation": "5.4", "Modules": [{"Name": "Game", "Type": "Runtime"}]})");
        write("Game/Source/Game/Game.Build.cs");
        writeClass("Game/Source/Game/Main.h");
    }

    void foldersInsideAModuleAreOrdinary()
    {
        for (const QString name : {"Saved", "Content", "Source/Deep"})
            writeClass("Game/Source/Game/" + name + "/In" + name.section('/', 0, 0) + ".h");
        QCOMPARE(typesAt("Game"), "UInContent@Game UInSaved@Game UInSource@Game UMain@Game");
    }

    void namesMatchInAnyLetterCase()
    {
        writeClass("Game/intermediate/Old.h");
        writeClass("Game/Source/Game/Main.GENERATED.H");
        write("Game/Plugins/Fog/Fog.UPLUGIN", R"({"Modules": [{"Name": "Fog", "Type": "Runtime"}]})");
        writeClass("Game/Plugins/Fog/source/fog/Mist.H");
        QCOMPARE(typesAt("Game"), "UMain@Game UMist@fog");
    }

    void passesOverWhatTheBuildIgnoresUnlessItIsOpened()
    {
        write("Game/Source/Game/Old/.ubtignore");
        writeClass("Game/Source/Game/Old/Deep/Winch.h");
        QCOMPARE(typesAt("Game"), "UMain@Game");
        QCOMPARE(typesAt("Game/Source/Game/Old"), "UWinch@Game!");
    }

    void buildsPlatformExtensionsAndRestrictedFolders()
    {
        write("Game/Platforms/Toy/Source/Game/Game_Toy.Build.cs");
        writeClass("Game/Platforms/Toy/Source/Game/Pad.h");
        writeClass("Game/Restricted/NoRedist/Source/Game/Secret.h");
        write("Game/Plugins/Fog/Fog.uplugin", R"({"Modules": [{"Name": "Fog", "Type": "Runtime"}]})");
        write("Game/Platforms/Toy/Plugins/Fog/Fog_Toy.uplugin", R"({"bIsPluginExtension": true})");
        writeClass("Game/Platforms/Toy/Plugins/Fog/Source/Fog/Haze.h");
        QCOMPARE(typesAt("Game"), "UHaze@Fog UMain@Game UPad@Game USecret@Game");
    }

    void buildsOnlyEnabledPluginsAndSavesThat()
    {
        write("Game/Game.uproject",
              R"({"Plugins": [{"Name": "Off", "Enabled": false}, {"Name": "on", "Enabled": true}]})");
        const auto writePlugin = [this](const QString& name, const QByteArray& fields) {
            write(QString("Game/Plugins/%1/%1.uplugin").arg(name), "{" + fields + "}");
            writeClass(QString("Game/Plugins/%1/Source/%1/%1.h").arg(name));
        };
        writePlugin("Off", "");
        writePlugin("Usual", "");
        writePlugin("Idle", R"("EnabledByDefault": false)");
        writePlugin("On", R"("EnabledByDefault": false, "Plugins": [{"Name": "Needed", "Enabled": true}])");
        writePlugin("Needed", R"("EnabledByDefault": false)");
        const ProjectPtr project = loadedProject(path("Game"));
        QCOMPARE(typesOf(project), "UIdle@Idle! UMain@Game UNeeded@Needed UOff@Off! UOn@On UUsual@Usual");
        QCOMPARE(joined(project->info().enabledPlugins.value(), " "), "Needed Usual on");
        QVERIFY(saveReport(*project, {.format = ReportFormat::Json}, path("report.json")));
        QCOMPARE(typesAt("report.json"), typesOf(project));
    }

    void addsOnlyThePluginsOfAdditionalFolders()
    {
        write("Game/Game.uproject", R"({"AdditionalPluginDirectories": ["..\\Shared", "..", "Gone"]})");
        write("Shared/Kits/Fog/Fog.uplugin", "{}");
        writeClass("Shared/Kits/Fog/Source/Fog/Mist.h");
        writeClass("Shared/Loose.h");
        QCOMPARE(typesAt("Game"), "UMain@Game UMist@Fog");
        QCOMPARE(typesAt("Game/Source"), "UMain@Game");
    }

    void readsAPluginAroundItsTestProjectOnce()
    {
        write("Fog.uplugin", "{}");
        writeClass("Source/Fog/Mist.h");
        write("Game/Game.uproject", R"({"AdditionalPluginDirectories": [".."]})");
        QCOMPARE(typesAt("Game"), "UMain@Game UMist@Fog");
    }

    void warnsOfATypeThatTheHeaderToolNeverSees()
    {
        writeClass("Game/Source/Game/Hidden.hpp");
        const ProjectPtr project = loadedProject(path("Game"));
        QCOMPARE(typesOf(project), "UHidden@Game! UMain@Game");
        QCOMPARE(project->problems().size(), 1U);
        QCOMPARE(project->problems().front().id, "type-in-hpp");
    }

    void offersOneOfSeveralProjects()
    {
        QVERIFY(!projectChoiceFor(*loadedProject(path("Game"))));
        write("Game/Samples/Demo/Demo.uproject", R"({"EngineAssociation": "4.27"})");
        writeClass("Game/Samples/Demo/Source/Demo/Show.h");
        const ProjectChoice choice = projectChoiceFor(*loadedProject(path("Game"))).value();
        QCOMPARE(choice.projects, QStringList({path("Game/Game.uproject"), path("Game/Samples/Demo/Demo.uproject")}));
        QVERIFY(choice.reason.english().contains("Game.uproject, Samples/Demo/Demo.uproject"));
        const ProjectPtr chosen = loadedProject(choice.projects.first());
        QCOMPARE(typesOf(chosen), "UMain@Game");
        QVERIFY(!projectChoiceFor(*chosen));
    }

    void offersTheProjectAroundAPartThatLacksParents()
    {
        QVERIFY(!projectChoiceFor(*loadedProject(path("Game/Source"))));
        writeClass("Game/Source/Game/Part/Child.h", "UMain");
        const ProjectChoice choice = projectChoiceFor(*loadedProject(path("Game/Source/Game/Part"))).value();
        QCOMPARE(choice.projects, QStringList{path("Game/Game.uproject")});
    }

    void takesTheVersionOfTheEngineAbove()
    {
        write("Game/Game.uproject", R"({"EngineAssociation": ""})");
        write("Engine/Build/Build.version", R"({"MajorVersion": 4, "MinorVersion": 27})");
        const ProjectPtr project = loadedProject(path("Game/Source"));
        QCOMPARE(project->version().toString(), "4.27");
        QVERIFY(project->problems().empty());
    }

    void takesTheVersionOfTheNewestAssetAndReadsHeadersUnderIt()
    {
        write("Game/Game.uproject", R"({"EngineAssociation": "{0A1B2C3D-4E5F-6071-8293-A4B5C6D7E8F9}"})");
        PackageFormat unstamped = formatOf({5, 4});
        unstamped.savedBy = {};
        write("Game/Content/Ours.uasset", packageOf(OtherAssetSpec(), unstamped));
        write("Game/Content/Bought.uasset", packageOf(OtherAssetSpec(), formatOf({4, 27})));
        write("Game/Source/Game/Main.h", "#if UE_VERSION_NEWER_THAN(5, 6, 0)\nUSTRUCT() struct FNew {};\n#endif\n");
        const ProjectPtr project = loadedProject(path("Game"));
        QCOMPARE(project->version().toString(), "5.4");
        QVERIFY(project->info().versionSource.english().contains("assets"));
        QVERIFY(!project->findType("FNew"));
        QCOMPARE(project->problems().front().id, "engine-version-assumed");
    }

    void readsLongPathsInAnyScript()
    {
        const QString deep = QString("/とても長いフォルダの名前 with spaces").repeated(12);
        writeClass("Game/Source/Game" + deep + "/Far.h");
        QCOMPARE(typesAt("Game"), "UFar@Game UMain@Game");
        QCOMPARE(typesOf(loadedProject(QDir::toNativeSeparators(path("Game/Source/Game" + deep)))), "UFar@Game");
    }

    void takesAProjectAtTheRootOfADrive()
    {
        const std::vector<Descriptor> descriptors{
            {.path = "P:/Game.uproject", .modules = {{"Game", ModuleKind::Runtime}}},
            {.path = "P:/Plugins/Fog/Fog.uplugin", .isPlugin = true}};
        const auto contents = std::make_shared<FileContents>();
        std::vector<SourceFile> files{
            {.absolutePath = "P:/Source/Game/A.h", .module = "Game", .contents = contents},
            {.absolutePath = "P:/Plugins/Fog/Source/Fog/B.h", .plugin = "Fog", .contents = contents}};
        markBuiltFiles(files, descriptors);
        markGamesOwnPlugins(files, descriptors, "P:/");
        QVERIFY(files.front().isBuilt);
        QVERIFY(files.back().isGamesOwnPlugin);
    }

    void stopsAtAJunctionThatLoops()
    {
        const QString junction = path("Game/Source/Loop");
#ifdef Q_OS_WIN
        QProcess::execute(
            "cmd", {"/c", "mklink", "/J", QDir::toNativeSeparators(junction), QDir::toNativeSeparators(path("Game"))});
#endif
        if (!QFileInfo(junction).isJunction())
            QSKIP("This system makes no junctions.");
        const ProjectPtr project = loadedProject(path("Game"));
        QDir().rmdir(junction);
        QCOMPARE(typesOf(project), "UMain@Game");
        QCOMPARE(project->problems().front().id, "symlink-loop");
    }
};

PROPSCOPE_SUITE(ProjectLayoutTest)

} // namespace propscope::test

#include "ProjectLayoutTest.moc"
