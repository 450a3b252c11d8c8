#include "ui/matrix/SideBySide.h"

#include "core/base/QtText.h"
#include "ui/widgets/LineLabel.h"
#include "ui/widgets/Metrics.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QStringListModel>
#include <QTreeWidget>

#include <algorithm>

namespace propscope::ui {
namespace {

constexpr int kSubjectRole = Qt::UserRole;

} // namespace

SideBySide::SideBySide()
    : m_typeNames(new QStringListModel(this)),
      m_pickers{createPicker("leftType", tr("First class")), createPicker("rightType", tr("Second class"))},
      m_onlyDifferences(new QCheckBox(tr("Only differences"))), m_summary(new LineLabel(Tone::Muted)),
      m_table(new QTreeWidget)
{
    m_onlyDifferences->setObjectName("onlyDifferences");
    m_onlyDifferences->setChecked(true);
    m_summary->setObjectName("sideBySideSummary");
    m_table->setObjectName("sideBySide");
    m_table->setAccessibleName(tr("Two classes side by side"));
    m_table->setColumnCount(3);
    m_table->setIndentation(kCellPadding);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto* pickers = new QHBoxLayout;
    pickers->setContentsMargins(10, 8, 10, 4);
    pickers->setSpacing(10);
    pickers->addWidget(m_onlyDifferences, 1);
    for (QLineEdit* picker : m_pickers)
        pickers->addWidget(picker, 1);
    auto* summary = new QHBoxLayout;
    summary->setContentsMargins(10, 0, 10, kCellPadding);
    summary->addWidget(m_summary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(pickers);
    layout->addLayout(summary);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_pickers[1]);

    connect(m_onlyDifferences, &QCheckBox::toggled, this, &SideBySide::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &SideBySide::announce);
}

QLineEdit* SideBySide::createPicker(const char* name, const QString& title)
{
    auto* picker = new QLineEdit;
    picker->setObjectName(name);
    picker->setAccessibleName(title);
    picker->setPlaceholderText(title);
    auto* completer = new QCompleter(m_typeNames, picker);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    picker->setCompleter(completer);
    connect(picker, &QLineEdit::textChanged, this, &SideBySide::refresh);
    return picker;
}

void SideBySide::setProject(ProjectPtr project, CellSource defaults)
{
    m_project = std::move(project);
    m_defaults = std::move(defaults);
    m_typeNames->setStringList({});
    if (!m_project)
        showTypes({}, {});
    refresh();
}

void SideBySide::showTypes(const QString& left, const QString& right)
{
    m_pickers[0]->setText(left);
    m_pickers[1]->setText(right);
}

bool SideBySide::isEmpty() const
{
    return m_pickers[0]->text().isEmpty();
}

void SideBySide::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SideBySide::listTypeNames()
{
    QStringList names;
    for (const Type& type : m_project->projectTypes()) {
        if (type.kind() == TypeKind::Class || type.kind() == TypeKind::Struct)
            names << toQString(type.name());
    }
    names.sort(Qt::CaseInsensitive);
    m_typeNames->setStringList(names);
}

void SideBySide::refresh()
{
    m_table->clear();
    m_types = {};
    if (!isVisible() || !m_project)
        return;
    if (m_typeNames->rowCount() == 0)
        listTypeNames();

    QStringList titles{tr("Property")};
    QString complaint;
    for (const std::size_t side : {1U, 0U}) {
        const QString name = m_pickers[side]->text().trimmed();
        m_types[side] = m_project->findType(name.toStdString());
        titles.insert(1, m_types[side] ? toQString(m_types[side]->name()) : QString());
        if (!m_types[side])
            complaint = name.isEmpty() ? tr("Type the names of two classes to see how they differ.")
                                       : tr("No type is named %1.").arg(name);
    }
    m_table->setHeaderLabels(titles);
    if (!complaint.isEmpty()) {
        m_summary->setText(complaint);
        return;
    }

    const std::vector<PropertyPair> pairs =
        pairProperties(*m_project, m_types, m_defaults.text ? &m_defaults : nullptr);
    m_summary->setText(
        tr("%L1 of %L2 properties differ").arg(std::ranges::count_if(pairs, &PropertyPair::differs)).arg(pairs.size()));
    for (const PropertyPair& pair : pairs) {
        if (pair.differs() || !m_onlyDifferences->isChecked())
            addPair(pair);
    }
}

void SideBySide::addPair(const PropertyPair& pair)
{
    auto* item = new QTreeWidgetItem(m_table, {toQString(pair.name)});
    if (pair.differs() && !m_onlyDifferences->isChecked())
        item->setFont(0, boldFont(font()));
    for (const std::size_t side : {1U, 0U}) {
        const int column = static_cast<int>(side) + 1;
        if (!pair.properties[side]) {
            item->setText(column, "—");
            item->setData(column, Qt::AccessibleTextRole, tr("absent"));
            continue;
        }
        item->setText(column, pair.descriptions[side]);
        item->setToolTip(column, plainToolTip(pair.descriptions[side]));
        for (const int leading : {0, column})
            item->setData(leading, kSubjectRole, toQString(concat(m_types[side]->name(), "::", pair.name)));
    }
}

void SideBySide::announce(const QModelIndex& index)
{
    const QVariant own = index.data(kSubjectRole);
    if (const QString subject = (own.isValid() ? own : index.siblingAtColumn(0).data(kSubjectRole)).toString();
        !subject.isEmpty())
        emit subjectChosen(subject);
}

} // namespace propscope::ui
