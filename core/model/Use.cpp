#include "core/model/Use.h"

#include <utility>

namespace propscope {
namespace {

struct UseWord {
    Text id;
    Phrase title;
};

constexpr UseWord kUseKinds[] = {
    {"value", Phrase("use-kind-value", "Stored values")}, {"get", Phrase("use-kind-get", "Read in graphs")},
    {"set", Phrase("use-kind-set", "Set in graphs")},     {"call", Phrase("use-kind-call", "Called in graphs")},
    {"bind", Phrase("use-kind-bind", "Bound in graphs")}, {"pin", Phrase("use-kind-pin", "Pins")},
    {"binding", Phrase("use-kind-binding", "Bindings")},  {"track", Phrase("use-kind-track", "Keyed in sequences")},
    {"config", Phrase("use-kind-config", ".ini lines")},  {"code", Phrase("use-kind-code", "Named in C++")},
};
static_assert(std::size(kUseKinds) == kUseKindCount);

constexpr UseWord kHolders[] = {
    {"classDefaults", Phrase("holder-class-defaults", "class defaults")},
    {"defaultSubobject", Phrase("holder-default-subobject", "default subobject")},
    {"componentTemplate", Phrase("holder-component-template", "component")},
    {"componentOverride", Phrase("holder-component-override", "inherited component")},
    {"widget", Phrase("holder-widget", "widget")},
    {"asset", Phrase("holder-asset", "asset")},
    {"tableRow", Phrase("holder-table-row", "table row")},
    {"placedActor", Phrase("holder-placed-actor", "placed actor")},
    {"placedSubobject", Phrase("holder-placed-subobject", "part of a placed actor")},
    {"subobject", Phrase("holder-subobject", "subobject")},
};
static_assert(std::size(kHolders) == std::to_underlying(Holder::Subobject) + 1);

} // namespace

Text useKindId(UseKind kind)
{
    return kUseKinds[std::to_underlying(kind)].id;
}

Phrase useKindTitle(UseKind kind)
{
    return kUseKinds[std::to_underlying(kind)].title;
}

Text holderId(Holder holder)
{
    return kHolders[std::to_underlying(holder)].id;
}

Phrase holderTitle(Holder holder)
{
    return kHolders[std::to_underlying(holder)].title;
}

} // namespace propscope
