#include "core/readers/package/blueprint/DefaultValues.h"

#include "core/readers/package/blueprint/CompiledStruct.h"
#include "core/readers/package/values/Holders.h"

namespace propscope::asset {
namespace {

/// Every load pays for these values, and no rule needs a larger one. The index of uses has them all.
constexpr std::int64_t kLargestDefault = 1024;

/// The compiler copies each node of an animation graph into the class defaults.
bool isCompilersOwn(const Tag& tag)
{
    return tag.name.base.starts_with("AnimGraphNode_") || tag.name.base.starts_with("AnimBlueprintExtension_") ||
           tag.name.is("UberGraphFrame");
}

} // namespace

std::span<const Value> readOwnValues(const Tags& tags, ValueReader& reader, Pool& pool)
{
    std::vector<Value> values;
    values.reserve(tags.all().size());
    for (const Tag& tag : tags.all()) {
        if (!isCompilersOwn(tag))
            values.push_back(reader.read(tag));
    }
    return pool.keep(values);
}

std::span<const ObjectDefaults> readDefaults(const Package& package, const Export& generated, Pool& pool)
{
    const auto exports = package.exports();
    const auto classDefaults = std::ranges::find_if(exports, [&generated](const Export& object) {
        return object.isClassDefaults && object.type == generated.self;
    });
    if (classDefaults == exports.end())
        return {};

    ValueReader reader(package, pool, kLargestDefault);
    std::vector<ObjectDefaults> objects;
    const auto add = [&](const Export& object, Text component) {
        const auto [tags, rest] = readObjectTentatively(package, object);
        objects.push_back(
            {pool.keep(component), pool.keep(typeNameOf(package, object.type)), readOwnValues(tags, reader, pool)});
        return rest.ok();
    };
    if (!add(*classDefaults, {}))
        return {};
    const Holders holders(package);
    for (const Export& object : exports) {
        if (object.outer == classDefaults->self)
            add(object, object.name.toString());
        else if (const Placement place = holders.of(object); place.host == &generated && !place.variable.empty())
            add(object, place.variable);
    }
    return pool.keep(objects);
}

} // namespace propscope::asset
