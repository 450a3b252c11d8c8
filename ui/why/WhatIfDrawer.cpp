#include "ui/why/WhatIfDrawer.h"

#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "ui/widgets/LineLabel.h"
#include "ui/widgets/parts/Card.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/Page.h"

#include <QBoxLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <QToolButton>

namespace propscope::ui {
namespace {

constexpr int kSwitchMargin = 7;
constexpr auto kSetterChipName = "supposedSetter";

QWidget* createGroupLabel(const QString& title, const QFont& font)
{
    auto* label = new LineLabel(Tone::Muted, title);
    label->setFont(fontOf(TextStyle::Caption, font));
    label->setMinimumHeight(Chip({}).sizeHint().height());
    return label;
}

bool isTicked(const std::vector<WhatIfSwitch>& switches, Text specifier)
{
    const auto found = std::ranges::find(switches, specifier, &WhatIfSwitch::specifier);
    return found != switches.end() && found->on;
}

} // namespace

WhatIfDrawer::WhatIfDrawer() : m_switches(new PageView)
{
    m_switches->setAccessibleName(tr("Specifiers"));
    m_switches->setMinimumHeight(3 * fontMetrics().height());
    m_switches->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createBar());
    layout->addWidget(m_switches, 1);
    m_outcome = createOutcome();
    layout->addWidget(m_outcome);
    setTabOrder(m_reset, m_switches);
    setOpen(false);
}

QWidget* WhatIfDrawer::createBar()
{
    m_toggle = new QToolButton;
    m_toggle->setObjectName("whatIfToggle");
    m_toggle->setText(tr("What if"));
    m_toggle->setFont(fontOf(TextStyle::Strong, font()));
    m_toggle->setToolTip(tr("Try other specifiers. Nothing is written to the project."));
    m_toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toggle->setIconSize({10, 10});
    m_toggle->setAutoRaise(true);
    connect(m_toggle, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
    m_summary = new Paragraph({}, TextStyle::Aside);
    m_summary->setMaximumLines(1);
    m_reset = new Chip(tr("Reset"));
    connect(m_reset, &Chip::clicked, this, &WhatIfDrawer::reset);

    auto* bar = new QWidget;
    bar->setBackgroundRole(QPalette::Window);
    bar->setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 3, 12, 3);
    layout->addWidget(m_toggle);
    layout->addWidget(m_summary, 1, Qt::AlignVCenter);
    layout->addWidget(m_reset);
    return bar;
}

QWidget* WhatIfDrawer::createOutcome()
{
    m_changedVerdicts = new ChipFlow;
    m_flagChanges = new Paragraph({}, TextStyle::Aside);
    m_flagChanges->setObjectName("flagChanges");
    m_flagChanges->setContentsMargins(6, 0, 0, 0);
    m_macro = new Paragraph({}, TextStyle::Code);
    m_macro->setObjectName("macroLine");
    m_macro->setContentsMargins(6, 2, 0, 0);
    m_macro->setMaximumLines(3);
    m_copyMacro = new CopyButton;
    auto* macroRow = new QHBoxLayout;
    macroRow->addWidget(m_macro, 1);
    macroRow->addWidget(m_copyMacro, 0, Qt::AlignTop);

    auto* card = new Card;
    card->column().setContentsMargins(4, 5, 6, 6);
    card->column().setSpacing(3);
    card->column().addWidget(m_changedVerdicts);
    card->column().addWidget(m_flagChanges);
    card->column().addLayout(macroRow);
    auto* outcome = new QWidget;
    auto* layout = new QVBoxLayout(outcome);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(card);
    return outcome;
}

void WhatIfDrawer::setSubject(const Project& project, const Subject& subject)
{
    if (std::exchange(m_subjectName, subject.name()) != subject.name())
        m_ticks.clear();
    m_project = &project;
    m_subject = subject;
    m_whatIf.emplace(project, subject);
    for (const Tick& tick : std::exchange(m_ticks, {}))
        apply(tick);
    rebuildSwitches();
    showOutcome();
}

void WhatIfDrawer::clear()
{
    m_whatIf.reset();
    m_ticks.clear();
    m_subjectName.clear();
    m_subject = {};
    m_project = nullptr;
}

bool WhatIfDrawer::isOpen() const
{
    return !m_outcome->isHidden();
}

void WhatIfDrawer::setOpen(bool open)
{
    m_toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    m_switches->setVisible(open);
    m_outcome->setVisible(open);
    if (m_whatIf) {
        rebuildSwitches();
        showOutcome();
    }
    limitHeight();
    emit openChanged(open);
}

void WhatIfDrawer::apply(const Tick& tick)
{
    if (!tick.specifier.empty())
        m_whatIf->setSpecifier(tick.specifier, tick.on);
    else if (!m_whatIf->setterName().empty())
        m_whatIf->supposeSetter(tick.on);
    m_ticks.push_back(tick);
    if (!m_whatIf->changed())
        m_ticks.clear();
}

void WhatIfDrawer::reset()
{
    m_whatIf->reset();
    m_ticks.clear();
    showOutcome();
    emit suppositionChanged();
}

void WhatIfDrawer::rebuildSwitches()
{
    if (!isOpen())
        return;
    const auto fill = [this](Page& page) {
        page.layout()->setContentsMargins(2 * kSwitchMargin, kSwitchMargin, 0, 0);
        ChipFlow* flow = nullptr;
        const auto addSwitch = [&](const QString& title, Text specifier) {
            auto* chip = new Chip(title);
            chip->setObjectName(specifier.empty() ? kSetterChipName : toQString(specifier));
            chip->setCheckable(true);
            connect(chip, &Chip::clicked, this, [this, name = std::string(specifier)](bool on) {
                apply({name, on});
                showOutcome();
                emit suppositionChanged();
            });
            flow->add(chip);
        };
        // The supposed setter joins the first group, which is about Sequencer.
        std::string setter = m_whatIf->setterName();
        Text group;
        for (const WhatIfSwitch& entry : m_whatIf->switches()) {
            if (std::exchange(group, entry.group.english()) != entry.group.english()) {
                page.addGap(flow ? 3 : 0);
                flow = new ChipFlow;
                flow->add(createGroupLabel(entry.group.translated(), font()));
                page.add(flow);
            }
            if (!setter.empty())
                addSwitch(tr("Suppose %1()").arg(toQString(std::exchange(setter, {}))), {});
            addSwitch(toQString(entry.label), entry.specifier);
        }
    };
    m_switches->showPage(fill, Scroll::Keep);
}

void WhatIfDrawer::showSwitchStates()
{
    const std::vector<WhatIfSwitch> supposed = m_whatIf->switches();
    const std::vector<WhatIfSwitch> actual = WhatIf(*m_project, m_subject).switches();
    for (Chip* chip : m_switches->findChildren<Chip*>()) {
        const std::string name = chip->objectName().toStdString();
        chip->setChecked(name == kSetterChipName ? m_whatIf->setterSupposed() : isTicked(supposed, name));
        chip->setDiffering(chip->isChecked() != isTicked(actual, name));
    }
}

void WhatIfDrawer::showOutcome()
{
    const Verdicts actual = judge(Overlay(*m_project), m_subject);
    const Verdicts supposed = judge(overlay(), m_subject);
    int differing = 0;
    m_changedVerdicts->clear();
    for (const QuestionInfo& info : allQuestions()) {
        if (supposed[info.question] == actual[info.question])
            continue;
        ++differing;
        auto* chip = new Chip(info.label.translated());
        chip->setObjectName(toQString(info.id));
        chip->setMark(markOf(supposed[info.question]));
        chip->setDiffering(true);
        chip->setToolTip(plainToolTip(info.description.translated()));
        connect(chip, &Chip::clicked, this, [this, question = info.question] { emit questionRequested(question); });
        m_changedVerdicts->add(chip);
    }
    m_changedVerdicts->setVisible(differing > 0);
    m_reset->setVisible(m_whatIf->changed());
    m_summary->setWords(m_whatIf->changed() ? QString() : tr("Try other specifiers; nothing is written"));
    if (m_whatIf->changed())
        m_summary->append(tr("Answers changed: %1").arg(differing), TextStyle::Link);
    if (!isOpen())
        return;

    showSwitchStates();
    showFlagChanges();
    const QString macro = toQString(m_whatIf->macroLine());
    m_macro->setWords(macro.simplified());
    m_macro->setToolTip(plainToolTip(macro));
    m_copyMacro->setCopied(macro);
    m_copyMacro->setVisible(!macro.isEmpty());
    limitHeight();
}

void WhatIfDrawer::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        limitHeight();
}

/// The drawer takes no more of the panel than it needs to show every switch.
void WhatIfDrawer::limitHeight()
{
    const QWidget* page = isOpen() ? m_switches->widget() : nullptr;
    // A layout keeps the heights of its old text until it is activated.
    m_macro->parentWidget()->layout()->activate();
    m_outcome->layout()->activate();
    // Beside a scroll bar the switches may need another line, which would then keep the bar there.
    const int narrowest = width() - m_switches->verticalScrollBar()->sizeHint().width();
    const int bar = layout()->itemAt(0)->sizeHint().height();
    setFixedHeight(
        page ? std::min(m_mostHeight, bar + page->heightForWidth(narrowest) + m_outcome->heightForWidth(width()))
             : bar);
}

void WhatIfDrawer::setMostHeight(int height)
{
    m_mostHeight = height;
    limitHeight();
}

void WhatIfDrawer::showFlagChanges()
{
    const PropertyFlags actual = Overlay(*m_project).flags(m_subject.leaf());
    const PropertyFlags supposed = overlay().flags(m_subject.leaf());
    m_flagChanges->setWords(toQString(toHex(supposed)));
    for (const PropertyFlag flag : flagsIn(actual ^ supposed)) {
        const bool gained = supposed.has(flag);
        m_flagChanges->append((gained ? "  +" : "  −") + toQString(flagName(flag)), TextStyle::Aside,
                              gained ? Tone::Good : Tone::Bad);
    }
}

} // namespace propscope::ui
