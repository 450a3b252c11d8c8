#include "ui/why/Pages.h"

#include "core/base/QtText.h"
#include "ui/widgets/Signature.h"
#include "ui/widgets/parts/Page.h"

namespace propscope::ui {
namespace {

QString memberSubject(const Type& type, Text member)
{
    return toQString(concat(type.name(), "::", member));
}

void addAncestry(Page& page, const Type& type)
{
    if (type.kind() == TypeKind::Enum || (!type.parent && !type.parentMissing))
        return;
    std::vector<const Type*> line;
    for (const Type* ancestor = type.parent; ancestor; ancestor = ancestor->parent)
        line.push_back(ancestor);
    page.addCaption(Page::tr("Inherits from"));
    page.addList(line.size(), [line](Page& list, std::size_t index) {
        const QString name = toQString(line[index]->name());
        StepRow& row = list.addRow(Mark::Info, {});
        row.append(name, TextStyle::Body, Tone::Accent);
        row.append("  " + toQString(line[index]->module()), TextStyle::Aside);
        list.linkToSubject(row, name);
    });
    if (const Type* broken = type.brokenAncestor()) {
        const QString parent = toQString(broken->parentName());
        const QString words =
            parent.isEmpty() ? Page::tr("The parent of %1 is not given, so what it inherits is not known.")
                                   .arg(toQString(broken->name()))
                             : Page::tr("%1 could not be resolved, so what it passes on is not known.").arg(parent);
        page.linkToSource(page.addRow(Mark::Unknown, words), broken->location());
    }
}

void addOrigin(Page& page, const Type& type)
{
    page.addCaption(Page::tr("Read from"));
    page.linkToSource(page.addRow(Mark::Info, formatTitle(type.format()).translated()), type.location());
    const std::pair<Gap, QString> gaps[] = {
        {Gap::Members, Page::tr("This source does not list all its properties.")},
        {Gap::Functions, Page::tr("This source does not list all its functions, so a setter may go unseen.")},
        {Gap::Metadata, Page::tr("This source leaves out metadata, such as HideFunctions and DeprecatedFunction.")},
        {Gap::Accessors, Page::tr("This source does not show native Setter and Getter specifiers.")},
        {Gap::Parent, Page::tr("This source does not say whether there is a parent.")},
        {Gap::Specifiers, Page::tr("A dumper rewrote the specifiers, so the edit and Blueprint flags mean nothing.")},
        {Gap::Components, Page::tr("This source does not list its components.")},
    };
    for (const auto& [gap, words] : gaps) {
        if (type.decl->gaps.has(gap))
            page.addRow(Mark::Unknown, words);
    }
}

void addPropertiesOfRole(Page& page, const Type& type, PropertyRole role, const QString& caption)
{
    std::vector<const Property*> chosen;
    for (const Property& property : type.properties) {
        if (property.decl->role == role)
            chosen.push_back(&property);
    }
    if (chosen.empty())
        return;
    page.addCaption(caption);
    page.addList(chosen.size(), [chosen, &type](Page& list, std::size_t index) {
        StepRow& row = list.addRow(Mark::Info, {});
        row.append(toQString(chosen[index]->name()), TextStyle::Body, Tone::Accent);
        row.append("  " + toQString(chosen[index]->typeName), TextStyle::Aside);
        list.linkToSubject(row, memberSubject(type, chosen[index]->name()));
    });
}

/// A struct's members are judged through the property that holds it, so those are the places to look.
void addHolders(Page& page, const Project& project, const Type& type)
{
    std::vector<const Property*> holders;
    for (const Type& owner : project.projectTypes()) {
        for (const Property& property : owner.properties) {
            if (property.type.value.target == &type || property.type.key.target == &type)
                holders.push_back(&property);
        }
    }
    if (holders.empty())
        return;
    page.addCaption(Page::tr("Used by"));
    page.addList(holders.size(), [holders](Page& list, std::size_t index) {
        const QString subject = memberSubject(*holders[index]->owner, holders[index]->name());
        StepRow& row = list.addRow(Mark::Info, {});
        row.append(subject, TextStyle::Body, Tone::Accent);
        list.linkToSubject(row, subject);
    });
}

void addBoundEvents(Page& page, const Type& type)
{
    if (type.decl->boundEvents.empty())
        return;
    page.addCaption(Page::tr("Bound events"));
    page.addList(type.decl->boundEvents.size(), [&type](Page& list, std::size_t index) {
        const BoundEvent& event = type.decl->boundEvents[index];
        const bool isKnown = type.findProperty(event.variable) != nullptr;
        StepRow& row = list.addRow(Mark::Info, toQString(event.delegate));
        row.append("  " + toQString(event.variable), isKnown ? TextStyle::Link : TextStyle::Aside);
        if (isKnown)
            list.linkToSubject(row, memberSubject(type, event.variable));
    });
}

/// The Blueprint compiler makes these for the event nodes of a graph. The editor lists none of them.
bool isCompilerMade(const FunctionDecl& function)
{
    constexpr Text prefixes[] = {"BndEvt__", "InpActEvt_", "InpAxisEvt_", "InpAxisKeyEvt_"};
    constexpr std::size_t guidLength = 32;
    const Text ending = function.name.substr(function.name.rfind('_') + 1);
    if (ending.size() == guidLength && ending.find_first_not_of("0123456789ABCDEF") == Text::npos)
        return true;
    return std::ranges::any_of(prefixes, [&function](Text prefix) { return function.name.starts_with(prefix); });
}

void addFunctions(Page& page, const Type& type)
{
    const bool isDelegate = type.kind() == TypeKind::Delegate || type.kind() == TypeKind::MulticastDelegate;
    if (type.decl->functions.empty())
        return;
    if (isDelegate) {
        page.addCaption(Page::tr("Signature"));
        page.addRow({}, toQString(signatureOf(type.decl->functions.front())), TextStyle::Code);
        return;
    }
    std::vector<const FunctionDecl*> written;
    for (const FunctionDecl& function : type.decl->functions) {
        if (!isCompilerMade(function))
            written.push_back(&function);
    }
    if (written.empty())
        return;
    page.addCaption(Page::tr("Functions"));
    page.addList(written.size(), [written, &type](Page& list, std::size_t index) {
        const FunctionDecl& function = *written[index];
        StepRow& row = list.addRow(Mark::Info, {});
        row.append(toQString(function.name), TextStyle::Body, Tone::Accent);
        row.append("  " + toQString(parameterListOf(function)), TextStyle::Aside);
        row.setToolTip(Page::tr("Show the mirrors of this function"));
        list.linkToSubject(row, memberSubject(type, function.name));
    });
}

} // namespace

void addOverview(Page& page, const Project& project, const Type& type)
{
    addOrigin(page, type);
    addAncestry(page, type);
    addBoundEvents(page, type);
    addPropertiesOfRole(page, type, PropertyRole::Component, Page::tr("Components"));
    addPropertiesOfRole(page, type, PropertyRole::Widget, Page::tr("Widgets"));
    addFunctions(page, type);
    if (!type.decl->enumerators.empty()) {
        page.addCaption(Page::tr("Values"));
        page.addList(type.decl->enumerators.size(), [&type](Page& list, std::size_t index) {
            list.addRow(Mark::Info, toQString(type.decl->enumerators[index]));
        });
    }
    addHolders(page, project, type);
}

} // namespace propscope::ui
