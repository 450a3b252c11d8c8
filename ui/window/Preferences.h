#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QStringList>

/// What is remembered between runs, apart from each panel's own layout.
namespace propscope::ui::preferences {

/// Rewrites the settings of an earlier release, once.
void upgrade();

/// Without a choice, whichever is closer to the desktop's palette.
Theme theme();
void setTheme(Theme theme);

/// A locale name such as "ja"; empty for the system's language.
QString language();
void setLanguage(const QString& language);

/// The latest first. Each is the list of paths that were open together.
QList<QStringList> recentProjects();
void addRecentProject(const QStringList& paths);
void clearRecentProjects();

/// Kept for each project, since two projects seldom share an engine. Empty for the built-in facts.
QString engineFolder(const QString& projectPath);
void setEngineFolder(const QString& projectPath, const QString& folder);

bool isEngineDeclined(const QString& folder);
void declineEngine(const QString& folder);

} // namespace propscope::ui::preferences
