#include "core/workspace/engine/EngineLocator.h"

#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "core/workspace/settings/JsonFile.h"

#include <QDir>
#include <QJsonArray>
#include <QSettings>
#include <QStandardPaths>

namespace propscope {
namespace {

/// GUIDs are written with and without braces.
QString comparableId(QString id)
{
    return id.remove('{').remove('}').trimmed().toLower();
}

QStringList launcherFolders(const QString& list, const QString& association)
{
    QStringList folders;
    const auto file = JsonFile::read(list);
    for (const auto& entry : file ? file->root().value("InstallationList").toArray() : QJsonArray()) {
        if (entry.toObject().value("AppName").toString() == "UE_" + association)
            folders.append(entry.toObject().value("InstallLocation").toString());
    }
    return folders;
}

/// Not through QSettings, which takes the backslashes of a Windows path for escapes.
QStringList sourceBuildFolders(const QString& list, const QString& association)
{
    QFile file(list);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray bytes = file.readAll();
    std::string storage;
    QStringList folders;
    for (Text lines = decodeText(viewOf(bytes), storage); !lines.empty();) {
        Text value = takeUntil(lines, '\n');
        const QString key = comparableId(toQString(takeUntil(value, '=')));
        if (key == comparableId(association) || key == comparableId("UE_" + association))
            folders.append(toQString(trimmed(value)));
    }
    return folders;
}

QString firstEngineAmong(const QStringList& folders)
{
    for (const QString& folder : folders) {
        if (const auto engine = inspectEngine(folder); engine && !folder.isEmpty())
            return engine->root;
    }
    return {};
}

QStringList registryFolders([[maybe_unused]] const QString& association)
{
#ifdef Q_OS_WIN
    const QSettings builds(R"(HKEY_CURRENT_USER\Software\Epic Games\Unreal Engine\Builds)", QSettings::NativeFormat);
    const QSettings releases(R"(HKEY_LOCAL_MACHINE\SOFTWARE\EpicGames\Unreal Engine)", QSettings::NativeFormat);
    return {builds.value(association).toString(), releases.value(association + "/InstalledDirectory").toString()};
#else
    return {};
#endif
}

} // namespace

QString findInstalledEngine(Text association, const EngineRegistrations& registrations)
{
    if (association.empty())
        return {};
    QStringList folders;
    for (const QString& list : registrations.launcherLists)
        folders += launcherFolders(list, toQString(association));
    for (const QString& list : registrations.sourceBuildLists)
        folders += sourceBuildFolders(list, toQString(association));
    return firstEngineAmong(folders);
}

QString findInstalledEngine(Text association)
{
    EngineRegistrations registrations;
    for (const auto location : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation}) {
        registrations.launcherLists +=
            QStandardPaths::locateAll(location, "Epic/UnrealEngineLauncher/LauncherInstalled.dat");
        registrations.sourceBuildLists += QStandardPaths::locateAll(location, "Epic/UnrealEngine/Install.ini");
    }
    const QString listed = findInstalledEngine(association, registrations);
    return listed.isEmpty() && !association.empty() ? firstEngineAmong(registryFolders(toQString(association)))
                                                    : listed;
}

std::expected<InstalledEngine, Message> inspectEngine(const QString& folder)
{
    QDir engine(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    engine.cd("Engine");
    if (!engine.exists("Source/Runtime"))
        return std::unexpected(
            Message(Phrase("not-an-engine", "%1 is not an Unreal Engine folder: it has no Engine/Source/Runtime."),
                    QDir::toNativeSeparators(folder).toStdString()));
    InstalledEngine installed{.root = QFileInfo(engine.path()).path()};
    for (const char* part : {"Source", "Plugins"}) {
        if (engine.exists(part))
            installed.sourceFolders.append(engine.filePath(part));
    }
    if (const auto build = JsonFile::read(engine.filePath("Build/Build.version")))
        installed.version =
            EngineVersion::parse(concat(std::to_string(build->root().value("MajorVersion").toInt()), ".",
                                        std::to_string(build->root().value("MinorVersion").toInt())));
    return installed;
}

} // namespace propscope
