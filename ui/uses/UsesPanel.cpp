#include "ui/uses/UsesPanel.h"

#include "core/base/QtText.h"
#include "ui/uses/AssetOutline.h"
#include "ui/uses/UseTree.h"
#include "ui/uses/rename/RenameDialog.h"
#include "ui/uses/values/ValueChainView.h"
#include "ui/widgets/CaptionBar.h"
#include "ui/widgets/LineLabel.h"

#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

UseList allTracks(const UseIndex& index)
{
    UseList tracks;
    for (const IndexedFile& file : index.files()) {
        for (const LinkedUse& use :
             file.contents->tracks.empty() ? std::span<const LinkedUse>() : index.in(*file.file)) {
            if (use->track)
                tracks.push_back(&use);
        }
    }
    return tracks;
}

std::string nameOfSelection(const Selection& selection)
{
    if (selection.property)
        return selection.property->pathName();
    return std::string(selection.function ? selection.function->name : selection.type->name());
}

} // namespace

UsesPanel::UsesPanel()
    : m_caption(new CaptionBar), m_sequences(new QToolButton), m_restart(new QToolButton), m_rename(new QToolButton),
      m_chain(new ValueChainView), m_caution(new LineLabel(Tone::Unsure)), m_tree(new UseTree),
      m_outline(new AssetOutline)
{
    createControls();
    m_caution->setObjectName("usesCaution");

    // The arrow keys only open assets: a line would take the user to another tab.
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const LinkedUse* use = m_tree->useAt(item); use && !(*use)->line.known())
            showUse(*use);
    });
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_tree, chosen, this, [this](const QTreeWidgetItem* item) {
            if (const LinkedUse* use = m_tree->useAt(item); use && (*use)->line.known())
                showUse(*use);
        });
    }
    connect(m_chain, &ValueChainView::stepRequested, this, [this](const ValueStep& step) {
        if (step.use)
            showUse(*step.use);
        else
            emit locationRequested(step.location);
    });
    connect(m_outline, &AssetOutline::subjectRequested, this, &UsesPanel::subjectRequested);

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_chain);
    column->addWidget(m_caution);
    column->addWidget(m_tree, 1);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list);
    splitter->addWidget(m_outline);
    // Sizes that are larger than any screen act as proportions.
    splitter->setSizes({12'000, 8'000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(m_tree);
    findUses();
}

void UsesPanel::createControls()
{
    m_restart->setText(tr("Find Uses"));
    m_restart->setToolTip(tr("Start again, as after a cancel"));
    m_restart->setAutoRaise(true);
    connect(m_restart, &QToolButton::clicked, this, &UsesPanel::indexRequested);
    m_sequences->setObjectName("allSequences");
    m_sequences->setText(tr("All Sequences"));
    m_sequences->setToolTip(tr("What each sequence and widget animation keys, and whether it still can"));
    m_sequences->setCheckable(true);
    m_sequences->setAutoRaise(true);
    connect(m_sequences, &QToolButton::toggled, this, &UsesPanel::findUses);
    m_caption->addControl(m_restart);
    m_caption->addControl(m_sequences);
    m_rename->setObjectName("rename");
    m_rename->setText(tr("Rename…"));
    m_rename->setToolTip(tr("See what a new name would break. Nothing is written."));
    m_rename->setAutoRaise(true);
    connect(m_rename, &QToolButton::clicked, this, [this] {
        auto* dialog = new RenameDialog(m_index, m_selection, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    m_caption->addControl(m_rename);
}

void UsesPanel::setIndex(UseIndexPtr index)
{
    // The rows point into the old one until they are cleared.
    const UseIndexPtr old = std::exchange(m_index, std::move(index));
    findUses();
}

void UsesPanel::showSelection(const ProjectPtr& project, const Selection& selection)
{
    const bool isAnother = project == m_project;
    m_project = project;
    m_selection = selection;
    if (isAnother && m_sequences->isChecked())
        m_sequences->setChecked(false);
    else
        findUses();
}

void UsesPanel::showUse(const LinkedUse& use)
{
    if (use->line.known()) {
        emit locationRequested(use.location());
        return;
    }
    m_outline->show();
    m_outline->showUse(m_index, use);
}

void UsesPanel::showEvent(QShowEvent* /*event*/)
{
    fillList();
}

void UsesPanel::findUses()
{
    m_tree->setUses(nullptr, {}, false);
    m_outline->hide();
    m_outline->clear();
    m_uses = isIndexed() ? m_index->of(m_selection) : UseList();
    m_isListed = false;
    emit countChanged(isIndexed() && m_selection.type ? static_cast<int>(m_uses.size()) : -1);
    if (isVisible())
        fillList();
}

void UsesPanel::fillList()
{
    if (std::exchange(m_isListed, true))
        return;
    const bool showsSequences = isIndexed() && m_sequences->isChecked();
    const UseList uses = showsSequences ? allTracks(*m_index) : m_uses;
    m_tree->setUses(m_project.get(), uses, showsSequences || (!m_selection.property && !m_selection.function));
    m_chain->showChain(m_project, isIndexed() ? m_index : nullptr,
                       showsSequences ? std::nullopt : m_selection.property);
    describe(uses);
}

void UsesPanel::describe(const UseList& uses)
{
    m_restart->setVisible(m_project && !isIndexed());
    m_sequences->setEnabled(isIndexed());
    m_rename->setEnabled(isIndexed() && m_selection.type);
    const QString caution = isIndexed() ? m_index->incompleteness().translated() : QString();
    m_caution->setText(caution);
    m_caution->setVisible(!caution.isEmpty());
    if (!isIndexed()) {
        m_caption->setTitle(tr("Uses"), m_project ? tr("not found yet") : QString());
        return;
    }
    if (!m_selection.type && !m_sequences->isChecked()) {
        m_caption->setTitle(tr("Uses"), tr("select a property or a function"));
        return;
    }
    const QString count = uses.empty()       ? tr("no uses found")
                          : uses.size() == 1 ? tr("1 use")
                                             : tr("%L1 uses").arg(uses.size());
    m_caption->setTitle(m_sequences->isChecked() ? tr("Tracks") : toQString(nameOfSelection(m_selection)), count);
}

} // namespace propscope::ui
