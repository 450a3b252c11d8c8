#include "ui/why/WhyPanel.h"

#include "core/rules/Rules.h"
#include "ui/why/Pages.h"
#include "ui/why/SubjectHeading.h"
#include "ui/why/WhatIfDrawer.h"
#include "ui/widgets/parts/Page.h"
#include "ui/widgets/parts/TabStrip.h"

#include <QVBoxLayout>

namespace propscope::ui {
namespace {

/// How the panel's height is shared while the what-if is open.
constexpr int kAnswerShare = 1;
constexpr int kWhatIfShare = 2;

std::string nameOfSelection(const Selection& selection)
{
    if (selection.property)
        return selection.property->name();
    const Text type = selection.type->name();
    return selection.function ? concat(type, "::", selection.function->name) : std::string(type);
}

} // namespace

WhyPanel::WhyPanel(QWidget* parent)
    : QWidget(parent), m_heading(new SubjectHeading), m_tabs(new TabStrip), m_view(new PageView),
      m_whatIf(new WhatIfDrawer)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_tabs);
    // In the order of Tab.
    for (const QString& title :
         {tr("Overview"), tr("Sequencer"), tr("Survival"), tr("Events"), tr("Flags"), tr("Mirrors")})
        m_tabs->addTab(title);
    m_tabs->setAccessibleName(tr("Questions"));
    m_view->setAccessibleName(tr("Explanation"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addWidget(m_tabs);
    layout->addWidget(m_view, kAnswerShare);
    layout->addWidget(m_whatIf);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { chooseTab(static_cast<Tab>(index)); });
    connect(m_view, &PageView::locationRequested, this, &WhyPanel::locationRequested);
    connect(m_view, &PageView::subjectRequested, this, &WhyPanel::subjectRequested);
    connect(m_whatIf, &WhatIfDrawer::suppositionChanged, this, [this] { refresh(Scroll::Keep); });
    connect(m_whatIf, &WhatIfDrawer::questionRequested, this, &WhyPanel::showQuestion);
    connect(m_whatIf, &WhatIfDrawer::openChanged, this,
            [this, layout](bool open) { layout->setStretchFactor(m_whatIf, open ? kWhatIfShare : 0); });
    clear();
}

QSize WhyPanel::sizeHint() const
{
    return {420, 600};
}

void WhyPanel::showSelection(ProjectPtr project, const Selection& selection)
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
    if (!unchanged)
        m_askedFlag.reset();

    m_heading->showSelection(m_selection);
    if (offersWhatIf())
        m_whatIf->setSubject(*m_project, *m_selection.property);
    else
        m_whatIf->clear();
    refresh(unchanged ? Scroll::Keep : Scroll::ToTop);
}

void WhyPanel::showQuestion(Question question)
{
    const Tab tab = question == Question::Sequencer ? Tab::Sequencer
                    : question == Question::Events  ? Tab::Events
                                                    : Tab::Survival;
    const bool sameTab = std::exchange(m_propertyTab, tab) == tab;
    const bool sameOperation = tab != Tab::Survival || std::exchange(m_operation, question) == question;
    if (m_selection.property && !(sameTab && sameOperation))
        refresh(sameTab ? Scroll::Keep : Scroll::ToTop);
}

void WhyPanel::showFlag(PropertyFlag flag)
{
    m_propertyTab = Tab::Flags;
    m_askedFlag = flag;
    if (m_selection.property)
        refresh(Scroll::ToTop);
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

Overlay WhyPanel::overlay() const
{
    return offersWhatIf() ? m_whatIf->overlay() : Overlay(*m_project);
}

bool WhyPanel::offers(Tab tab) const
{
    if (tab == Tab::Mirrors)
        return hasMirrors(m_selection);
    if (tab == Tab::Overview)
        return !m_selection.property && !m_selection.function;
    return m_selection.property.has_value();
}

WhyPanel::Tab WhyPanel::currentTab() const
{
    if (m_selection.property)
        return offers(m_propertyTab) ? m_propertyTab : Tab::Sequencer;
    if (m_selection.function)
        return Tab::Mirrors;
    return offers(m_typeTab) ? m_typeTab : Tab::Overview;
}

void WhyPanel::chooseTab(Tab tab)
{
    (m_selection.property ? m_propertyTab : m_typeTab) = tab;
    refresh(Scroll::ToTop);
}

void WhyPanel::refresh(Scroll scroll)
{
    m_heading->setVisible(m_project != nullptr);
    m_tabs->setVisible(m_project != nullptr);
    m_whatIf->setVisible(offersWhatIf());
    if (m_project)
        showTabs();
    m_view->showPage([this](Page& page) { fill(page); }, scroll);
}

void WhyPanel::showTabs()
{
    const QSignalBlocker blocker(m_tabs);
    for (int index = 0; index < m_tabs->count(); ++index) {
        const bool offered = offers(static_cast<Tab>(index));
        // In Qt 6.4 a call that changes nothing cancels the new layout that an earlier one asked for.
        if (m_tabs->isTabVisible(index) != offered)
            m_tabs->setTabVisible(index, offered);
        m_tabs->setTabEnabled(index, offered);
    }
    m_tabs->setCurrentIndex(std::to_underlying(currentTab()));
    if (!m_selection.property)
        return;

    const Verdicts verdicts = judge(overlay(), *m_selection.property);
    const Questions partly = partlyAnswered(overlay(), *m_selection.property, verdicts);
    for (const auto& [tab, question] :
         {std::pair(Tab::Sequencer, Question::Sequencer), std::pair(Tab::Survival, m_operation),
          std::pair(Tab::Events, Question::Events)}) {
        const int index = std::to_underlying(tab);
        m_tabs->setTabIcon(index, markIcon(partly.has(question) ? Mark::Partly : markOf(verdicts[question])));
        m_tabs->setTabToolTip(index, plainToolTip(questionInfo(question).description.translated()));
    }
}

void WhyPanel::fill(Page& page)
{
    if (!m_project) {
        page.addRow({}, tr("Nothing is selected"), TextStyle::Headline);
        page.addRow({},
                    tr("Click a property to see whether Sequencer can animate it, which operations keep its value, "
                       "and which events it offers."),
                    TextStyle::Quiet);
        return;
    }
    switch (currentTab()) {
    case Tab::Overview: addOverview(page, *m_project, *m_selection.type); break;
    case Tab::Sequencer: addAnswer(page, overlay(), *m_selection.property, Question::Sequencer); break;
    case Tab::Survival:
        addSurvival(page, overlay(), *m_selection.property, m_operation,
                    [this](Question operation) { showQuestion(operation); });
        break;
    case Tab::Events: addAnswer(page, overlay(), *m_selection.property, Question::Events); break;
    case Tab::Flags: addFlags(page, overlay(), m_selection.property->leaf(), m_askedFlag); break;
    case Tab::Mirrors: addMirrors(page, *m_project, m_selection); break;
    }
}

} // namespace propscope::ui
