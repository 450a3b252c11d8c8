#include "ui/widgets/fixes/FixApplier.h"

#include "core/base/QtText.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/editing/Verification.h"
#include "ui/widgets/fixes/PreviewDialog.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace propscope::ui {
namespace {

QString namesOfFiles(const std::vector<FileChange>& files)
{
    return files.size() == 1 ? toQString(files.front().path).section(u'/', -1)
                             : FixApplier::tr("%L1 files").arg(files.size());
}

} // namespace

FixApplier::FixApplier(Workspace& workspace, QAction& undoAction) : m_workspace(&workspace), m_undo(&undoAction)
{
    setObjectName("fixApplier");
    m_undo->setEnabled(false);
    connect(m_undo, &QAction::triggered, this, &FixApplier::undo);
    connect(&workspace, &Workspace::closed, this, &FixApplier::forget);
    connect(&workspace, &Workspace::loaded, this, [this](LoadCause cause) {
        if (cause == LoadCause::Open)
            forget();
    });
}

FixApplier* FixApplier::of(const QWidget& widget)
{
    return widget.window()->findChild<FixApplier*>();
}

void FixApplier::start(std::function<BackgroundJob::Delivery(const Project&)> work)
{
    if (isBusy() || !m_workspace->snapshot())
        return;
    m_job.start([project = m_workspace->snapshot()->project(), run = std::move(work)](const Cancelled&) {
        return run(*project);
    });
}

void FixApplier::write(std::function<Outcome(const Project&)> prepare)
{
    start([this, prepared = std::move(prepare)](const Project& project) -> BackgroundJob::Delivery {
        const Outcome change = prepared(project);
        const WriteResult written = change ? writeChanges(change->files) : std::unexpected(change.error());
        if (!written)
            return [this, reason = written.error()] { refuse(reason); };
        return [this, made = *change] {
            m_history.push_back(made);
            finish(made);
            offerUndo(tr("Changed %1. %2").arg(namesOfFiles(made.files), made.done));
        };
    });
}

void FixApplier::apply(const Fix& fix)
{
    write([fix, done = fix.message.translated()](const Project& project) -> Outcome {
        auto verified = verifyFixes(project, {&fix, 1});
        return verified ? Outcome(Change{done, std::move(verified->changes)}) : std::unexpected(verified.error());
    });
}

void FixApplier::applyAfterPreview(std::vector<Fix> fixes)
{
    start([this, all = std::move(fixes)](const Project& project) -> BackgroundJob::Delivery {
        const auto verified = verifyFixes(project, all);
        if (!verified)
            return [this, reason = verified.error()] { refuse(reason); };
        return [this, files = verified->changes, diff = toQString(diffOf(verified->placement)),
                count = all.size() - verified->leftOut, leftOut = verified->leftOut] {
            QString summary = tr("Fixes: %L1, in %2.").arg(count).arg(namesOfFiles(files));
            if (leftOut > 0)
                summary += u' ' + tr("Left for a second round, as they change the same text: %L1.").arg(leftOut);
            auto* dialog = new PreviewDialog(summary, diff, window());
            connect(dialog, &QDialog::accepted, this,
                    [this, change = Change{tr("Fixes applied: %L1.").arg(count), files}] {
                        write([change](const Project&) { return change; });
                    });
            dialog->open();
        };
    });
}

void FixApplier::copyPatch(const Fix& fix)
{
    start([this, fix](const Project& project) -> BackgroundJob::Delivery {
        const auto verified = verifyFixes(project, {&fix, 1});
        if (!verified)
            return [this, reason = verified.error()] { refuse(reason); };
        return [this, diff = toQString(diffOf(verified->placement))] {
            QApplication::clipboard()->setText(diff);
            say(Tone::Good, tr("The patch is on the clipboard. Its paths start at the opened folder."));
        };
    });
}

void FixApplier::changeSettings(const QString& done, Changing changing)
{
    write([done, changed = std::move(changing)](const Project& project) -> Outcome {
        auto file = changed(project);
        return file ? Outcome(Change{done, {std::move(*file)}, true}) : std::unexpected(file.error());
    });
}

void FixApplier::undo()
{
    if (m_history.empty())
        return;
    start([this, change = m_history.back()](const Project&) -> BackgroundJob::Delivery {
        if (const WriteResult written = writeChanges(reversed(change.files)); !written)
            return [this, reason = written.error()] { refuse(reason); };
        return [this, change] {
            m_history.pop_back();
            finish(change);
            say(Tone::Good, tr("Undid the edit of %1.").arg(namesOfFiles(change.files)));
        };
    });
}

void FixApplier::finish(const Change& change)
{
    m_undo->setEnabled(!m_history.empty());
    if (change.isOfSettings) {
        m_workspace->reload(m_workspace->request());
        return;
    }
    ChangedPaths paths;
    for (const FileChange& file : change.files) {
        // A file that was made or deleted shows as a change of its folder.
        paths.insert(file.before ? file.absolutePath : file.absolutePath.substr(0, file.absolutePath.rfind('/')));
    }
    m_workspace->refresh(paths);
}

void FixApplier::offerUndo(const QString& text)
{
    offer(text, tr("Undo"), [this] { undo(); });
}

void FixApplier::refuse(const Message& reason)
{
    say(Tone::Bad, tr("Nothing was changed. %1").arg(reason.translated()));
}

void FixApplier::forget()
{
    m_job.cancel();
    m_history.clear();
    m_undo->setEnabled(false);
    hide();
}

} // namespace propscope::ui
