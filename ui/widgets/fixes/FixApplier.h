#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "core/edits/Fix.h"
#include "core/workspace/editing/FileChange.h"
#include "ui/widgets/Banner.h"

namespace propscope {
class Workspace;
}

namespace propscope::ui {

/// Makes the edits that the user asks for in the open project, off the GUI thread. It is also the banner that says what
/// was changed, with Undo, or why nothing was. A window has one.
class FixApplier : public Banner {
    Q_OBJECT

public:
    using Changing = std::function<std::expected<FileChange, Message>(const Project&)>;

    /// `undoAction` takes back the latest change, then the one before it.
    FixApplier(Workspace& workspace, QAction& undoAction);
    /// That of the widget's window. Null if there is none.
    static FixApplier* of(const QWidget& widget);

    void apply(const Fix& fix);
    /// Shows all that would change, and asks first.
    void applyAfterPreview(std::vector<Fix> fixes);
    void copyPatch(const Fix& fix);
    /// For a file of settings. `done` says what the change did.
    void changeSettings(const QString& done, Changing changing);

    bool isBusy() const { return m_job.isRunning(); }

private:
    struct Change {
        QString done;
        std::vector<FileChange> files;
        /// Settings bear on every file, so the whole project is read again.
        bool isOfSettings = false;
    };
    using Outcome = std::expected<Change, Message>;

    /// Does nothing while other work runs: abandoning a write would lose its Undo.
    void start(std::function<BackgroundJob::Delivery(const Project&)> work);
    void write(std::function<Outcome(const Project&)> prepare);
    void undo();
    void finish(const Change& change);
    void offerUndo(const QString& text);
    void refuse(const Message& reason);
    void forget();

    Workspace* m_workspace;
    QAction* m_undo;
    std::vector<Change> m_history;
    BackgroundJob m_job;
};

} // namespace propscope::ui
