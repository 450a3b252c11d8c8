#pragma once

#include "core/workspace/Workspace.h"

namespace propscope::ui {

/// Turns what the user asks to open or change into requests to the session, and remembers those that succeed.
class ProjectOpener : public QObject {
    Q_OBJECT

public:
    /// `defaults` holds the command line's version, engine folder and number of jobs.
    ProjectOpener(Workspace& session, LoadRequest defaults);

    /// A targeting scene among the paths is passed on instead of being loaded.
    void open(const QStringList& paths, const QString& subject = {});
    void openExample(const QString& subject = {});
    void addPaths(const QStringList& paths);
    void useVersion(std::optional<EngineVersion> version);
    /// Empty for the built-in facts.
    void useEngineFolder(const QString& folder);
    /// What the last open() wanted selected.
    const QString& subject() const { return m_subject; }

signals:
    void sceneRequested(const QString& path);
    void recentProjectsChanged();
    void failed(const QString& reason);

private:
    void remember(LoadCause cause);

    Workspace* m_session;
    LoadRequest m_defaults;
    QString m_subject;
};

} // namespace propscope::ui
