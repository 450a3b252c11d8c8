#include "core/uses/UseWording.h"

#include "core/uses/values/ValueText.h"

namespace propscope {
namespace {

Text lastPartOf(Text package)
{
    return package.substr(package.rfind('/') + 1);
}

Message placeOfObject(const StoredObject& object)
{
    if (object.holder == Holder::ClassDefaults || object.holder == Holder::Asset)
        return holderTitle(object.holder);
    Message place(Phrase("place-object", "%1 %2"), holderTitle(object.holder), object.label);
    if (object.holder == Holder::PlacedSubobject)
        place = {Phrase("place-part", "%1 of placed actor %2"), object.label, object.hostLabel};
    return object.map.empty() ? place : Message(Phrase("place-in-map", "%1 in %2"), place, lastPartOf(object.map));
}

} // namespace

Message placeOfUse(const LinkedUse& use)
{
    if (use->object)
        return placeOfObject(*use->object);
    if (use->track)
        return {Phrase("place-track", "%1, on %2"), use->place, use->track->binding};
    if (use->node && use->kind != UseKind::Get && use->kind != UseKind::Set && use->node->kind != "CallFunction")
        return {Phrase("place-node", "%1, %2 node"), use->place, use->node->kind};
    return Message::verbatim(use->kind == UseKind::Config ? concat("[", use->place, "]") : use->place);
}

Message remarkOnUse(const LinkedUse& use)
{
    if (use->track && use->track->target == TrackTarget::Gone)
        return Phrase("use-widget-gone", "the widget is gone");
    if (use->node && use->node->isDisabled)
        return Phrase("use-disabled", "disabled");
    switch (use.match) {
    case Match::Guid: return {Phrase("use-by-guid", "stored under its old name %1"), use.member};
    case Match::Redirect: return {Phrase("use-by-redirect", "stored as %1, which is redirected"), use.member};
    case Match::Spelling: return Phrase("use-by-spelling", "by its name alone");
    case Match::None:
    case Match::Name: break;
    }
    return {};
}

std::string valueOfUse(const Project& project, const LinkedUse& use)
{
    if (!use.value)
        return {};
    // A literal and an .ini line are text, whatever the property's type.
    if (use->kind != UseKind::Value)
        return Value{.text = use.value->text, .form = ValueForm::Number}.toString();
    return shownValue(project, use.property(), *use.value);
}

std::string assetReference(const SourceFile& file, const FileUses* contents)
{
    Text package = file.package;
    for (const StoredObject& object : contents ? contents->objects : std::span<const StoredObject>()) {
        if (!object.map.empty())
            package = object.map;
    }
    return package.empty() ? std::string() : concat(package, ".", lastPartOf(package));
}

} // namespace propscope
