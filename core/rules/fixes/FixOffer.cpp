#include "core/rules/fixes/FixOffer.h"

#include "core/edits/TextEdits.h"
#include "core/link/Specifiers.h"
#include "core/rules/Rules.h"
#include "core/rules/fixes/FixWording.h"
#include "core/rules/sequencer/Playback.h"

namespace propscope {
namespace {

bool canBeMade(const Edit& edit)
{
    if (edit.kind == Edit::Kind::AddIniLines)
        return true;
    if (edit.place.file)
        return edit.place.file->origin == Origin::Project;
    const Type& target = edit.type ? *edit.type : *edit.property->owner;
    if (!target.isFromProject() || target.isStock)
        return false;
    if (target.isBlueprint() && !edit.type)
        return edit.property->decl->role == PropertyRole::Variable &&
               (edit.kind == Edit::Kind::RemoveMetadata || hasBlueprintControl(edit.name));
    if (edit.type || edit.property->reflected)
        return true;
    const PropertyType& type = edit.property->type;
    if (edit.property->decl->type.starts_with("const ") && type.value.wrapper != Wrapper::RawPointer)
        return false;
    return type.value.kind != ValueKind::Unsupported && type.value.kind != ValueKind::Unresolved &&
           type.key.kind != ValueKind::Unsupported;
}

bool reachesGoal(const Overlay& overlay, const Subject& subject, const Goal& goal, const std::vector<Edit>& edits)
{
    std::vector<Edit> all(overlay.edits().begin(), overlay.edits().end());
    all.insert(all.end(), edits.begin(), edits.end());
    const Overlay edited(overlay.project(), overlay.version(), all);
    return judge(edited, subject, goal.question) == goal.verdict &&
           (!goal.also || judge(edited, subject, goal.also->first) == goal.also->second);
}

/// One Edit or Visible specifier has to take the other's place, so neither half of that swap is dropped.
bool isHalfOfSwap(const Edit& edit)
{
    return !edit.type && isEditSpecifier(edit.name);
}

void dropNeedlessEdits(const Overlay& overlay, const Subject& subject, const Goal& goal, std::vector<Edit>& edits)
{
    for (std::size_t index = 0; edits.size() > 1 && index < edits.size();) {
        // The rule cannot see what the body of a setter does, or what only the build needs.
        if ((edits[index].kind == Edit::Kind::AddSetter && !edits[index].value.empty()) ||
            edits[index].name == "BlueprintType") {
            ++index;
            continue;
        }
        std::vector<Edit> fewer = edits;
        if (isHalfOfSwap(edits[index]))
            std::erase_if(fewer, isHalfOfSwap);
        else
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (reachesGoal(overlay, subject, goal, fewer))
            edits = std::move(fewer);
        else
            ++index;
    }
}

/// A plugin that is packaged alone fails to build where an exposed property has no Category.
void addRequiredCategories(std::vector<Edit>& edits)
{
    for (const Edit& edit : std::vector(edits)) {
        const bool exposes =
            edit.kind == Edit::Kind::AddSpecifier &&
            (isEditSpecifier(edit.name) || edit.name == "Interp" || edit.name.starts_with("BlueprintRead"));
        if (!exposes)
            continue;
        const Type& owner = *edit.property->owner;
        if (owner.isBlueprint() || owner.file->plugin.empty() || owner.file->isGamesOwnPlugin ||
            edit.property->decl->markup.specifierOrMeta("Category"))
            continue;
        const auto isItsCategory = [&edit](const Edit& other) {
            return other.property == edit.property && other.name == "Category";
        };
        if (std::ranges::none_of(edits, isItsCategory))
            edits.push_back(
                {Edit::Kind::AddSpecifier, "Category", edit.property, nullptr, std::string(owner.name().substr(1))});
    }
}

Phrase usualWording(const Goal& goal)
{
    if (goal.question == Question::Sequencer)
        return Phrase("fix", "To animate it, %1.");
    if (goal.question == Question::Events)
        return Phrase("fix", "To get the Events buttons, %1.");
    return goal.verdict == Verdict::Yes ? Phrase("fix", "To keep the value, %1.")
                                        : Phrase("fix", "To drop the value, %1.");
}

} // namespace

void offerFix(const Overlay& overlay, const Subject& subject, const Goal& goal, std::vector<Edit> edits,
              std::vector<Fix>& fixes)
{
    std::erase_if(edits, [](const Edit& edit) { return !canBeMade(edit); });
    if (edits.empty() || !reachesGoal(overlay, subject, goal, edits))
        return;
    if (!goal.needsEveryEdit)
        dropNeedlessEdits(overlay, subject, goal, edits);
    addRequiredCategories(edits);
    if (std::ranges::find(fixes, edits, &Fix::edits) != fixes.end())
        return;
    Message message(goal.wording.value_or(usualWording(goal)), describeEdits(subject, edits));
    Fix& fix = fixes.emplace_back(fixFromEdits(std::move(message), std::move(edits), &subject));
    fix.subject = subject.name();
    fix.question = goal.question;
    fix.promised = goal.verdict;
}

bool canHaveSetter(const Subject& subject)
{
    return subject.object->kind() == TypeKind::Class && !isUserStructMember(subject.leaf()) &&
           std::ranges::all_of(subject.path, [](const Property* link) {
               return link->type.container == Container::None && link->decl->arraySize.empty();
           });
}

Edit setterEdit(const Subject& subject)
{
    std::string name = conventionalSetterName(subject.leaf());
    const auto plain = findPlainMethod(*subject.object, name);
    const Property& outermost = *subject.path.front();
    const Type* home = plain                                       ? plain->owner
                       : outermost.decl->access == Access::Private ? outermost.owner
                                                                   : subject.object;
    return {Edit::Kind::AddSetter, std::move(name), &subject.leaf(), home};
}

} // namespace propscope
