#include "ui/why/Pages.h"

#include "core/base/QtText.h"
#include "core/link/FlagReasons.h"
#include "ui/widgets/parts/Card.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/Page.h"

#include <QBoxLayout>

namespace propscope::ui {
namespace {

constexpr int kFlagGap = 4;

Mark markOfState(FlagState state)
{
    return state == FlagState::Set ? Mark::Yes : state == FlagState::Unknown ? Mark::Unknown : Mark::Info;
}

QString meaningOf(PropertyFlag flag)
{
    const FlagInfo* info = flagInfo(flag);
    return info ? info->meaning.translated() : Page::tr("No stock engine uses this bit.");
}

StepRow& addFlagRow(Page& page, Mark mark, PropertyFlag flag)
{
    StepRow& row = page.addRow(mark, toQString(flagName(flag)), TextStyle::Strong);
    row.append("  0x" + QString::number(PropertyFlags(flag).bits(), 16), TextStyle::Aside);
    row.append(u'\n' + meaningOf(flag), TextStyle::Body);
    page.addGap(kFlagGap);
    return row;
}

StepRow& addFlagReason(Page& page, const FlagReason& reason)
{
    StepRow& row = addFlagRow(page, markOfState(reason.state), reason.flag);
    row.append(u'\n' + reason.reason.translated(), TextStyle::Quiet);
    page.linkToSource(row, reason.location);
    return row;
}

void addAskedFlag(Page& page, const std::vector<FlagReason>& reasons, PropertyFlag flag)
{
    const auto reason = std::ranges::find(reasons, flag, &FlagReason::flag);
    const QString name = toQString(flagName(flag));
    if (reason == reasons.end()) {
        page.addBanner(Mark::Info, Page::tr("%1 is not set").arg(name), meaningOf(flag));
        return;
    }
    const QString headline = reason->state == FlagState::Set       ? Page::tr("%1 is set")
                             : reason->state == FlagState::Unknown ? Page::tr("%1 may be set")
                                                                   : Page::tr("%1 is added at start-up");
    page.addBanner(markOfState(reason->state), headline.arg(name), meaningOf(flag));
    page.linkToSource(page.addRow(Mark::Info, reason->reason.translated()), reason->location);
}

} // namespace

void addFlags(Page& page, const Overlay& overlay, const Property& property, std::optional<PropertyFlag> asked)
{
    if (!property.reflected) {
        page.addBanner(Mark::Info, Page::tr("%1 has no flags").arg(toQString(property.name())),
                       Page::tr("It is not a UPROPERTY, so the engine does not know that it exists."));
        return;
    }
    const PropertyFlags flags = overlay.flags(property);
    const PropertyFlags actual = Overlay(overlay.project()).flags(property);
    const std::vector<FlagReason> reasons = explainFlags(overlay, property);
    if (asked) {
        addAskedFlag(page, reasons, *asked);
        page.addCaption(Page::tr("All flags"));
    }
    addFlagsValue(page, flags);
    for (const PropertyFlag flag : flagsIn(actual.without(flags))) {
        StepRow& row = addFlagRow(page, Mark::No, flag);
        row.append(u'\n' + Page::tr("The what-if takes it away."), TextStyle::Quiet);
        row.setWash(Tone::Bad);
    }

    const auto addThose = [&](FlagState state, const QString& caption) {
        if (!caption.isEmpty() && std::ranges::count(reasons, state, &FlagReason::state) > 0)
            page.addCaption(caption);
        for (const FlagReason& reason : reasons) {
            if (reason.state == state)
                addFlagReason(page, reason)
                    .setWash(flags.without(actual).has(reason.flag) ? std::optional(Tone::Good) : std::nullopt);
        }
    };
    addThose(FlagState::Set, {});
    addThose(FlagState::Unknown, Page::tr("Not known"));
    addThose(FlagState::AddedAtStartUp, Page::tr("Added when the engine starts"));
}

void addFlagsValue(Page& page, PropertyFlags flags)
{
    const QString hex = toQString(toHex(flags));
    auto* card = new Card;
    auto* row = new QHBoxLayout;
    row->addWidget(new Paragraph(hex, TextStyle::StrongCode), 1, Qt::AlignVCenter);
    row->addWidget(new CopyButton(hex));
    card->column().addLayout(row);
    page.add(card);
    page.addGap(2 * kFlagGap);
}

void addFlagMeaning(Page& page, PropertyFlag flag)
{
    addFlagRow(page, flagInfo(flag) ? Mark::Yes : Mark::Unknown, flag);
}

} // namespace propscope::ui
