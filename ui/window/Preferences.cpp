#include "ui/window/Preferences.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace propscope::ui::preferences {
namespace {

constexpr qsizetype kMostRecentProjects = 8;

/// Settings without a version are of version 1.
constexpr int kSettingsVersion = 2;

/// Version 1 stored hidden verdicts as bits, in this order, and a key for each text column.
QStringList hiddenColumnsOfVersion1(const QSettings& settings)
{
    constexpr const char* verdicts[] = {"sequencer",
                                        "events",
                                        "survival.save",
                                        "survival.cook",
                                        "survival.saveGameSlot",
                                        "survival.saveGameArchive",
                                        "survival.duplicate",
                                        "survival.pie",
                                        "survival.copyPaste",
                                        "survival.textExport",
                                        "survival.undo",
                                        "survival.classDefaults",
                                        "survival.spawn"};
    QStringList hidden;
    for (const QString id : {"type", "owner"}) {
        if (!settings.value("columns/" + id, true).toBool())
            hidden << id;
    }
    const uint bits = settings.value("columns/hiddenVerdicts").toUInt();
    for (std::size_t bit = 0; bit < std::size(verdicts); ++bit) {
        if ((bits >> bit & 1U) != 0)
            hidden << verdicts[bit];
    }
    return hidden;
}

} // namespace

void upgrade()
{
    QSettings settings;
    if (settings.value("version", 1).toInt() >= kSettingsVersion)
        return;
    settings.setValue("columns/hidden", hiddenColumnsOfVersion1(settings));
    for (const char* key : {"columns/type", "columns/owner", "columns/hiddenVerdicts"})
        settings.remove(key);
    settings.setValue("version", kSettingsVersion);
}

Theme theme()
{
    const bool dark = QSettings().value("appearance/dark", isDark(QGuiApplication::palette())).toBool();
    return dark ? Theme::Dark : Theme::Light;
}

void setTheme(Theme theme)
{
    QSettings().setValue("appearance/dark", theme == Theme::Dark);
}

QString language()
{
    return QSettings().value("appearance/language").toString();
}

void setLanguage(const QString& language)
{
    QSettings().setValue("appearance/language", language);
}

QList<QStringList> recentProjects()
{
    QList<QStringList> projects;
    for (const QVariant& paths : QSettings().value("projects/recent").toList()) {
        if (!paths.toStringList().isEmpty())
            projects << paths.toStringList();
    }
    return projects;
}

void addRecentProject(const QStringList& paths)
{
    QVariantList projects{QVariant(paths)};
    for (const QStringList& earlier : recentProjects()) {
        if (earlier.first() != paths.first() && projects.size() < kMostRecentProjects)
            projects << QVariant(earlier);
    }
    QSettings().setValue("projects/recent", projects);
}

void clearRecentProjects()
{
    QSettings().remove("projects/recent");
}

QString engineFolder(const QString& projectPath)
{
    return QSettings().value("engine/folders").toMap().value(projectPath).toString();
}

void setEngineFolder(const QString& projectPath, const QString& folder)
{
    QVariantMap folders = QSettings().value("engine/folders").toMap();
    if (folder.isEmpty())
        folders.remove(projectPath);
    else
        folders.insert(projectPath, folder);
    QSettings().setValue("engine/folders", folders);
}

bool isEngineDeclined(const QString& folder)
{
    return QSettings().value("engine/declined").toStringList().contains(folder);
}

void declineEngine(const QString& folder)
{
    QSettings().setValue("engine/declined", QSettings().value("engine/declined").toStringList() << folder);
}

} // namespace propscope::ui::preferences
