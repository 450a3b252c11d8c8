#include "ui/widgets/parts/Page.h"

#include "core/base/QtText.h"
#include "ui/widgets/fixes/FixCard.h"
#include "ui/widgets/parts/Card.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/CodeBlocks.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollBar>

namespace propscope::ui {
namespace {

constexpr int kPageMargin = 12;
constexpr int kSectionGap = 14;
constexpr int kCardGap = 6;
constexpr std::size_t kListBatch = 40;

Mark markOfOutcome(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Passed: return Mark::Yes;
    case Outcome::Failed: return Mark::No;
    case Outcome::Undecided: return Mark::Unknown;
    case Outcome::Caution: return Mark::Caution;
    case Outcome::Info: break;
    }
    return Mark::Info;
}

QList<QWidget*> controlsIn(const QWidget* page)
{
    QList<QWidget*> controls = page ? page->findChildren<QWidget*>() : QList<QWidget*>();
    controls.removeIf([](const QWidget* child) { return child->focusPolicy() == Qt::NoFocus; });
    return controls;
}

/// New widgets join the end of the window's tab order, wherever they stand.
void putInTabOrder(QWidget* previous, const QList<QWidget*>& controls)
{
    for (QWidget* control : controls)
        QWidget::setTabOrder(std::exchange(previous, control), control);
}

} // namespace

Page::Page(PageView& view) : m_view(&view), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
}

void Page::add(QWidget* widget)
{
    m_column->addWidget(widget);
}

void Page::addGap(int height)
{
    m_column->addSpacing(height);
}

void Page::addDivider()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    add(line);
}

Page& Page::addInset()
{
    auto* inset = new Page(*m_view);
    inset->m_column->setContentsMargins(kCardGap, 4, 0, kCardGap);
    add(inset);
    return *inset;
}

StepRow& Page::addBanner(Mark mark, const QString& headline, const QString& remark)
{
    const bool judges = mark != Mark::Info;
    auto* card = new Card(judges ? toneOf(mark) : Tone::Accent);
    card->column().setContentsMargins(6, 6, 8, 6);
    auto* row = new StepRow(judges ? std::optional(mark) : std::nullopt, headline, TextStyle::Headline);
    row->setObjectName("headline");
    if (!remark.isEmpty())
        row->append(u'\n' + remark, TextStyle::Quiet);
    card->column().addWidget(row);
    add(card);
    addGap(kCardGap);
    return *row;
}

Paragraph& Page::addCaption(const QString& title)
{
    auto* caption = new Paragraph(title, TextStyle::Caption);
    caption->setContentsMargins(4, m_column->isEmpty() ? 0 : kSectionGap, 0, 4);
    add(caption);
    return *caption;
}

StepRow& Page::addRow(std::optional<Mark> mark, const QString& words, TextStyle textStyle)
{
    auto* row = new StepRow(mark, words, textStyle);
    add(row);
    return *row;
}

StepRow& Page::addFold(const QString& name, const QString& title, bool open, std::function<void()> toggle)
{
    StepRow& row = addRow({}, title, TextStyle::Link);
    row.setObjectName(name);
    row.setOpen(open);
    row.setAction(std::move(toggle));
    return row;
}

StepRow& Page::addBriefStep(const Step& step)
{
    StepRow& row = addSentence(step);
    leadToSource(row, step.location);
    return row;
}

StepRow& Page::addSentence(const Step& step)
{
    const Mark mark = markOfOutcome(step.outcome);
    StepRow& row = addRow(mark, step.message.translated());
    if (mark != Mark::Info)
        row.setAccessibleName(tr("%1: %2").arg(markTitle(mark), row.text()));
    return row;
}

StepRow& Page::addStep(const Step& step)
{
    StepRow& row = addSentence(step);
    const QString evidence = evidenceTitle(step.evidence).translated();
    // Most steps were read in source, so only weaker evidence is worth the reader's eye.
    if (step.evidence != Evidence::Source)
        row.append("  " + tr("(%1)").arg(evidence), TextStyle::Aside);
    row.setToolTip(plainToolTip(tr("Evidence: %1").arg(evidence)));
    linkToSource(row, step.location);
    if (!step.code.empty())
        addCode(toQString(step.code));
    return row;
}

void Page::addSteps(const std::vector<Step>& steps)
{
    addList(steps.size(), [steps](Page& list, std::size_t index) { list.addStep(steps[index]); });
}

void Page::addCode(const QString& code)
{
    auto* card = new Card;
    auto* copy = new CopyButton(code);
    card->column().setSpacing(0);
    card->column().setContentsMargins(10, 5, 5, 8);
    card->column().addWidget(copy, 0, Qt::AlignRight);
    card->column().addWidget(new CodeBlock(code));
    addGap(2);
    add(card);
    addGap(kCardGap);
}

void Page::addFix(const Fix& fix)
{
    add(new FixCard(fix));
    addGap(kCardGap);
}

void Page::addList(std::size_t count, const std::function<void(Page&, std::size_t)>& addItem)
{
    auto* list = new Page(*m_view);
    list->continueList(0, count, addItem);
    add(list);
}

void Page::continueList(std::size_t from, std::size_t count, const std::function<void(Page&, std::size_t)>& addItem)
{
    const std::size_t end = std::min(count, from + kListBatch);
    for (std::size_t index = from; index < end; ++index)
        addItem(*this, index);
    if (end == count)
        return;
    StepRow& more = addRow({}, tr("Show more (%L1 left)").arg(count - end), TextStyle::Link);
    more.setAction([this, &more, end, count, addItem] {
        const qsizetype shown = controlsIn(this).size();
        continueList(end, count, addItem);
        putInTabOrder(&more, controlsIn(this).sliced(shown));
        // Queued, like the showing of the new rows, so that the focus can pass to the first of them.
        QMetaObject::invokeMethod(&more, &QWidget::hide, Qt::QueuedConnection);
    });
}

bool Page::leadToSource(StepRow& row, Location location)
{
    const SourceFile* file = location.file;
    if (!file || file->path.empty() || (file->origin == Origin::BuiltIn && !location.line.known()))
        return false;
    row.setAction([view = m_view, location] { emit view->locationRequested(location); });
    return true;
}

void Page::linkToSource(StepRow& row, Location location)
{
    if (!leadToSource(row, location))
        return;
    // A Blueprint has no lines, so every step would repeat its name.
    if (!location.line.known() && std::exchange(m_namedFile, location.file) == location.file)
        return;
    const bool builtIn = location.file->origin == Origin::BuiltIn;
    QString name = builtIn ? tr("engine") : toQString(location.toString()).section(u'/', -1);
    // A word joiner keeps the line number with its file.
    row.append("  " + name.replace(":", ":\u2060"), TextStyle::Link);
}

void Page::linkToSubject(StepRow& row, const QString& subject)
{
    row.setAction([view = m_view, subject] { emit view->subjectRequested(subject); });
}

PageView::PageView()
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    setFocusPolicy(Qt::TabFocus);
}

void PageView::showPage(const std::function<void(Page&)>& fill, Scroll scroll)
{
    const int scrolled = scroll == Scroll::Keep ? verticalScrollBar()->value() : 0;
    const qsizetype focused = controlsIn(widget()).indexOf(focusWidget());
    const bool hadFocus = focused >= 0 && focusWidget() == window()->focusWidget();
    const QString focusedName = hadFocus ? focusWidget()->objectName() : QString();
    if (hadFocus)
        setFocus();
    // A control of the old page may be the caller.
    if (QWidget* old = takeWidget())
        old->deleteLater();

    auto* page = new Page(*this);
    auto* column = static_cast<QBoxLayout*>(page->layout());
    column->setContentsMargins(kPageMargin, kPageMargin, kPageMargin, kPageMargin);
    fill(*page);
    column->addStretch(1);
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);

    const QList<QWidget*> controls = controlsIn(page);
    putInTabOrder(this, controls);
    if (QWidget* namesake = focusedName.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedName))
        namesake->setFocus();
    else if (hadFocus && scroll == Scroll::Keep && focused < controls.size())
        controls[focused]->setFocus();
}

void PageView::bringIntoView(const QWidget& first, const QWidget& last)
{
    verticalScrollBar()->setValue(std::min(first.y(), last.geometry().bottom() - viewport()->height()));
}

} // namespace propscope::ui
