#include "ui/why/WhyPanel.h"

#include "ui/why/Pages.h"
#include "ui/why/SubjectHeading.h"
#include "ui/why/WhatIfDrawer.h"
#include "ui/widgets/parts/Page.h"

#include <QVBoxLayout>

namespace propscope::ui {
namespace {

/// An open what-if leaves at least this many lines to the answers.
constexpr int kLeastAnswerLines = 6;

std::string nameOfSelection(const Selection& selection)
{
    if (selection.property)
        return selection.property->name();
    const Text type = selection.type->name();
    return selection.function ? concat(type, "::", selection.function->name) : std::string(type);
}

} // namespace

WhyPanel::WhyPanel(QWidget* parent)
    : QWidget(parent), m_heading(new SubjectHeading), m_view(new PageView), m_whatIf(new WhatIfDrawer)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_view->setAccessibleName(tr("Answers"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_whatIf);

    connect(m_heading, &SubjectHeading::subjectRequested, this, &WhyPanel::subjectRequested);
    connect(m_view, &PageView::locationRequested, this, &WhyPanel::locationRequested);
    connect(m_view, &PageView::subjectRequested, this, &WhyPanel::subjectRequested);
    connect(m_whatIf, &WhatIfDrawer::openChanged, this, [this] {
        fitWhatIf();
        refresh(Scroll::ToTop);
    });
    connect(m_whatIf, &WhatIfDrawer::suppositionChanged, this, [this] { refresh(Scroll::Keep); });
    connect(m_whatIf, &WhatIfDrawer::questionRequested, this, [this](Question question) { showTopic(question); });
    clear();
}

QSize WhyPanel::sizeHint() const
{
    return {420, 600};
}

void WhyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitWhatIf();
}

void WhyPanel::fitWhatIf()
{
    m_heading->setBrief(offersWhatIf() && m_whatIf->isOpen());
    const int room = height() - m_heading->heightForWidth(width()) - kLeastAnswerLines * fontMetrics().height();
    m_whatIf->setMostHeight(std::max(room, height() / 2));
}

void WhyPanel::showSelection(ProjectPtr project, const Selection& selection, Topic topic)
{
    Selection shown = selection;
    if (shown.property)
        shown.type = &shown.property->outermostObject();
    if (!project || !shown.type) {
        clear();
        return;
    }
    // The old page and what-if point into the old project until they are replaced.
    const ProjectPtr previous = std::exchange(m_project, std::move(project));
    m_selection = std::move(shown);
    const std::string previousName = std::exchange(m_selectionName, nameOfSelection(m_selection));
    const bool unchanged = previousName == m_selectionName;
    if (!unchanged) {
        m_open.flag.reset();
        m_open.showsAllFixes = false;
    }
    turnTo(topic);

    m_heading->showSelection(*m_project, m_selection);
    fitWhatIf();
    if (offersWhatIf())
        m_whatIf->setSubject(*m_project, *m_selection.property);
    else
        m_whatIf->clear();
    refresh(unchanged ? Scroll::Keep : Scroll::ToTop);
}

void WhyPanel::showTopic(Topic topic)
{
    const OpenAnswer before = m_open;
    turnTo(topic);
    if (m_selection.property && m_open != before)
        refresh(Scroll::ToTop);
}

void WhyPanel::turnTo(Topic topic)
{
    if (const auto* question = std::get_if<Question>(&topic))
        m_open = {.question = *question, .showsEvidence = m_open.showsEvidence};
    else if (const auto* flag = std::get_if<PropertyFlag>(&topic))
        m_open = {.kind = OpenAnswer::Kind::Flags, .flag = *flag, .showsEvidence = m_open.showsEvidence};
}

void WhyPanel::open(const OpenAnswer& wanted)
{
    const OpenAnswer before = std::exchange(m_open, wanted);
    const bool sameRow = before.kind == wanted.kind && &groupOf(before.question) == &groupOf(wanted.question);
    refresh(sameRow ? Scroll::Keep : Scroll::ToTop);
}

void WhyPanel::clear()
{
    const ProjectPtr previous = std::exchange(m_project, {});
    m_selection = {};
    m_selectionName.clear();
    m_whatIf->clear();
    refresh(Scroll::ToTop);
}

bool WhyPanel::offersWhatIf() const
{
    return m_selection.property && m_selection.property->leaf().reflected;
}

void WhyPanel::refresh(Scroll scroll)
{
    m_heading->setVisible(m_project != nullptr);
    m_whatIf->setVisible(offersWhatIf());
    if (!m_selection.property) {
        m_view->showPage([this](Page& page) { fillWithoutProperty(page); }, scroll);
        return;
    }
    const Overlay overlay = offersWhatIf() ? m_whatIf->overlay() : Overlay(*m_project);
    std::optional<AnswerList> list;
    const auto fill = [&](Page& page) {
        page.layout()->setContentsMargins(10, 4, 10, 8);
        list.emplace(page, overlay, *m_selection.property, m_open, [this](const OpenAnswer& wanted) { open(wanted); });
    };
    // The heading's new height decides how much of the list is in view.
    layout()->activate();
    m_view->showPage(fill, scroll);
    if (scroll == Scroll::ToTop && list->openRow())
        m_view->bringIntoView(*list->openRow(), *list->openBody());
}

void WhyPanel::fillWithoutProperty(Page& page)
{
    if (!m_project) {
        page.addRow({}, tr("Nothing is selected"), TextStyle::Headline);
        page.addRow({},
                    tr("Click a property to see whether Sequencer can animate it, where its value is kept or lost, and "
                       "what to change."),
                    TextStyle::Quiet);
        return;
    }
    if (!m_selection.function && hasMirrors(m_selection)) {
        page.addFold("answer-mirrors", tr("Mirrors in generated code"), m_showsTypeMirrors, [this] {
            m_showsTypeMirrors = !m_showsTypeMirrors;
            refresh(Scroll::Keep);
        });
    }
    if (m_selection.function || (m_showsTypeMirrors && hasMirrors(m_selection)))
        addMirrors(page, *m_project, m_selection);
    if (!m_selection.function)
        addOverview(page, *m_project, *m_selection.type);
}

} // namespace propscope::ui
