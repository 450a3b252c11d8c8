#include "ui/uses/rename/RenameDialog.h"

#include "core/base/QtText.h"
#include "ui/uses/rename/FatesModel.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/parts/StepRow.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace propscope::ui {
namespace {

Text selectedName(const Selection& selection)
{
    if (selection.property)
        return selection.property->leaf().name();
    return selection.function ? selection.function->name : selection.type->name();
}

Mark markOfPreview(const RenamePreview& preview)
{
    if (preview.fates.empty() || preview.fates.front().without > Fate::Broken)
        return preview.isIncomplete ? Mark::Unknown : Mark::Yes;
    return Mark::Caution;
}

} // namespace

RenameDialog::RenameDialog(UseIndexPtr index, Selection selection, QWidget* parent)
    : QDialog(parent), m_index(std::move(index)), m_selection(std::move(selection)), m_name(new QLineEdit),
      m_summary(new StepRow({}, {}, TextStyle::Headline)), m_model(new FatesModel(m_index->project(), this)),
      m_list(new QTreeView), m_why(new Paragraph({}, TextStyle::Quiet)), m_lines(new Paragraph({}, TextStyle::Quiet)),
      m_notes(new Paragraph({})), m_copy(new QPushButton(tr("&Copy Redirect")))
{
    const QString oldName = toQString(selectedName(m_selection));
    setWindowTitle(tr("Preview Renaming %1").arg(oldName));
    m_name->setObjectName("newName");
    m_summary->setObjectName("renameSummary");
    m_lines->setObjectName("redirectLines");
    m_copy->setObjectName("copyRedirect");
    m_notes->setMaximumLines(4);
    setUpList();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_copy, QDialogButtonBox::ActionRole);
    m_copy->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_redirect); });

    auto* form = new QFormLayout;
    form->addRow(tr("New &name:"), m_name);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    for (Paragraph* paragraph : {m_why, m_lines, m_notes})
        layout->addWidget(paragraph);
    layout->addWidget(buttons);
    resize(980, 540);

    connect(m_name, &QLineEdit::textChanged, this, &RenameDialog::preview);
    // The fates hardly depend on the name, so they can be shown before one is typed.
    m_name->setText(oldName + "2");
    m_name->selectAll();
}

void RenameDialog::setUpList()
{
    m_list->setModel(m_model);
    m_list->setAccessibleName(tr("Uses"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);
    m_list->setAllColumnsShowFocus(true);
    int column = 0;
    for (const int characters : {19, 19, 18, 40, 48})
        m_list->header()->resizeSection(column++, characters * characterWidth(fontMetrics()));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        m_why->setWords(row.isValid() ? m_model->fates()[static_cast<std::size_t>(row.row())].why.translated()
                                      : QString());
    });
}

void RenameDialog::preview()
{
    m_previewing.start([this, index = m_index, selection = m_selection,
                        name = m_name->text().toStdString()](const auto&) -> BackgroundJob::Delivery {
        return [this, result = previewRename(*index, selection, name)]() mutable { showPreview(std::move(result)); };
    });
}

void RenameDialog::showPreview(std::expected<RenamePreview, Message> preview)
{
    m_list->setEnabled(preview.has_value());
    m_copy->setEnabled(preview.has_value());
    m_summary->setMark(preview ? markOfPreview(*preview) : Mark::No);
    m_summary->setWords((preview ? preview->summary : preview.error()).translated());
    m_lines->setEnabled(preview.has_value());
    if (!preview)
        return;
    m_redirect = toQString(preview->redirect);
    m_lines->setWords(tr("Add under [CoreRedirects] in %1:").arg(toQString(preview->redirectFile)) + u'\n');
    m_lines->append(m_redirect, TextStyle::Code);
    QStringList notes;
    for (const Message& note : preview->notes)
        notes.append(note.translated());
    m_notes->setWords(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
    m_model->setFates(std::move(preview->fates));
    m_list->setCurrentIndex(m_model->index(0, 0));
}

} // namespace propscope::ui
