#include "core/workspace/engine/EngineLocator.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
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
    InputFile file(list);
    if (!file.isOpen())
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

QStringList registryFolders(const QString& key, const QString& association)
{
    const QSettings registry(key, QSettings::NativeFormat);
    QStringList folders;
    for (const QString& name : registry.childKeys() + registry.childGroups()) {
        if (comparableId(name) == comparableId(association))
            folders << registry.value(name, registry.value(name + "/InstalledDirectory")).toString();
    }
    return folders;
}

QStringList candidateFolders(QString association, const QString& folder, const EngineRegistrations& registrations)
{
    QStringList folders;
    if (association.isEmpty()) {
        for (QDir above(folder); !above.isRoot() && above.cdUp();)
            folders << above.path();
    } else if (association.replace('\\', '/').contains('/')) {
        folders << QDir(folder).filePath(association);
    } else {
        for (const QString& list : registrations.launcherLists)
            folders += launcherFolders(list, association);
        for (const QString& list : registrations.sourceBuildLists)
            folders += sourceBuildFolders(list, association);
        for (const QString& key : registrations.registryKeys)
            folders += registryFolders(key, association);
    }
    folders.removeAll(QString());
    return folders;
}

std::optional<EngineVersion> versionOfEngine(const QDir& engine)
{
    const auto build = JsonFile::read(engine.filePath("Build/Build.version"));
    const auto number = [&](QStringView key) { return std::to_string(build->root().value(key).toInt()); };
    return build ? EngineVersion::parse(concat(number(u"MajorVersion"), ".", number(u"MinorVersion"))) : std::nullopt;
}

} // namespace

EngineRegistrations EngineRegistrations::ofThisMachine()
{
    EngineRegistrations found;
    for (const auto location : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation}) {
        found.launcherLists += QStandardPaths::locateAll(location, "Epic/UnrealEngineLauncher/LauncherInstalled.dat");
        found.sourceBuildLists += QStandardPaths::locateAll(location, "Epic/UnrealEngine/Install.ini");
    }
#ifdef Q_OS_WIN
    found.registryKeys = QStringList{R"(HKEY_CURRENT_USER\Software\Epic Games\Unreal Engine\Builds)",
                                     R"(HKEY_LOCAL_MACHINE\SOFTWARE\EpicGames\Unreal Engine)"};
#endif
    return found;
}

std::optional<AssociatedEngine> findAssociatedEngine(Text association, const QString& folder,
                                                     const EngineRegistrations& registrations)
{
    for (const QString& candidate : candidateFolders(toQString(association), folder, registrations)) {
        const QString root = QDir::cleanPath(QDir::fromNativeSeparators(candidate));
        if (const auto version = versionOfEngine(QDir(root).filePath("Engine")))
            return AssociatedEngine{root, *version};
    }
    return std::nullopt;
}

std::expected<InstalledEngine, Message> inspectEngine(const QString& folder)
{
    QDir engine(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    engine.cd("Engine");
    if (!engine.exists("Source/Runtime"))
        return std::unexpected(
            Message(Phrase("not-an-engine", "%1 is not an Unreal Engine folder: it has no Engine/Source/Runtime."),
                    QDir::toNativeSeparators(folder).toStdString()));
    InstalledEngine installed{.root = QFileInfo(engine.path()).path(), .version = versionOfEngine(engine)};
    for (const char* part : {"Source", "Plugins", "Platforms", "Restricted"}) {
        if (engine.exists(part))
            installed.sourceFolders.append(engine.filePath(part));
    }
    return installed;
}

} // namespace propscope
