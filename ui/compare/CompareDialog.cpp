#include "ui/compare/CompareDialog.h"

#include "core/base/QtText.h"
#include "core/output/diff/DiffOutput.h"
#include "core/workspace/Indexing.h"
#include "core/workspace/Loader.h"
#include "ui/compare/ChangesModel.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/parts/StepRow.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace propscope::ui {

CompareDialog::CompareDialog(const ProjectPtr& current, QString reportPath, QWidget* parent)
    : QDialog(parent), m_reportPath(std::move(reportPath)), m_status(new StepRow({}, {}, TextStyle::Headline)),
      m_progress(new QProgressBar), m_model(new ChangesModel(this)), m_list(new QTreeView), m_detail(new Paragraph({})),
      m_copy(new QPushButton(tr("Copy as &Markdown")))
{
    setWindowTitle(tr("Compare with a Saved Report"));
    m_status->setObjectName("compareStatus");
    m_status->setWords(tr("Comparing with %1…").arg(reportName()));
    m_progress->setRange(0, 0);
    m_detail->setMaximumLines(5);
    m_detail->hide();
    m_copy->setObjectName("copyMarkdown");
    m_copy->setEnabled(false);
    m_copy->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_copy, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setUpList();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_detail);
    layout->addWidget(buttons);
    resize(980, 520);
    compare(current);
}

void CompareDialog::setUpList()
{
    m_list->setModel(m_model);
    m_list->setAccessibleName(tr("Changes"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);
    m_list->setAllColumnsShowFocus(true);
    QHeaderView* header = m_list->header();
    const int character = characterWidth(fontMetrics());
    header->setStretchLastSection(false);
    header->resizeSection(ChangesModel::KindColumn, 15 * character);
    header->setSectionResizeMode(ChangesModel::ChangeColumn, QHeaderView::Stretch);
    header->resizeSection(ChangesModel::CauseColumn, 36 * character);
    header->resizeSection(ChangesModel::LocationColumn, 26 * character);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CompareDialog::showChange);
}

void CompareDialog::done(int result)
{
    m_comparing.cancel();
    QDialog::done(result);
}

void CompareDialog::compare(const ProjectPtr& current)
{
    m_comparing.start([this, current, path = m_reportPath](const Cancelled& cancelled) -> BackgroundJob::Delivery {
        const auto saved = loadProject({.paths = {path}}, {.cancelled = cancelled});
        if (!saved)
            return [this, reason = saved.error().message] { showFailure(reason.translated()); };
        std::vector<Change> changes = diffProjects(**saved, *current);
        const ProjectPtr side = sideWithRenameCosts(changes, *saved, current);
        if (const UseIndexPtr index = side ? indexUses(side, {.link = {.cancelled = cancelled}}) : nullptr)
            addRenameCosts(changes, *index);
        const QString markdown = toQString(changesAsMarkdown(changes));
        return [this, changes = std::move(changes), markdown]() mutable { showChanges(std::move(changes), markdown); };
    });
}

void CompareDialog::showChanges(std::vector<Change> changes, const QString& markdown)
{
    m_progress->hide();
    if (changes.empty()) {
        m_status->setMark(Mark::Yes);
        m_status->setWords(tr("Nothing behaves differently since %1").arg(reportName()));
    } else {
        m_status->setWords(
            tr("Changes since %1: %2").arg(reportName(), locale().toString(qlonglong{std::ssize(changes)})));
    }
    m_model->setChanges(std::move(changes));
    if (!m_model->changes().empty())
        describe(m_model->changes().front());
    m_copy->setEnabled(true);
    connect(m_copy, &QPushButton::clicked, this, [markdown] { QApplication::clipboard()->setText(markdown); });
}

void CompareDialog::showFailure(const QString& reason)
{
    m_progress->hide();
    m_list->setEnabled(false);
    m_status->setMark(Mark::No);
    m_status->setWords(tr("%1 could not be read").arg(reportName()));
    m_status->append(u'\n' + reason, TextStyle::Body);
}

void CompareDialog::showChange(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const Change& change = m_model->changes()[index.row()];
    describe(change);
    // What was removed is no longer there to be shown.
    if (change.kind != ChangeKind::Removed && !change.subject.empty())
        emit subjectRequested(toQString(change.subject));
}

void CompareDialog::describe(const Change& change)
{
    m_detail->show();
    m_detail->setWords(change.message.translated());
    for (const Message& cause : change.causes)
        m_detail->append(u'\n' + cause.translated(), TextStyle::Quiet);
    for (const Message& detail : changeDetails(change))
        m_detail->append(u'\n' + detail.translated(), TextStyle::Quiet);
}

QString CompareDialog::reportName() const
{
    return QFileInfo(m_reportPath).fileName();
}

} // namespace propscope::ui
