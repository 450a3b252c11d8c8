#include "core/readers/package/blueprint/PinTypes.h"

#include "core/readers/package/blueprint/CompiledStruct.h"

namespace propscope::asset {
namespace {

PinValue readPinValue(const Package& package, Cursor& in)
{
    const auto readWord = [&] {
        return package.versions().has(kPinCategoryNames) ? package.readName(in).toString() : in.string();
    };
    PinValue value{.category = readWord(), .subCategory = readWord()};
    if (const Ref object = package.readRef(in); object != Ref::Null)
        value.object = typeNameOf(package, object);
    return value;
}

} // namespace

PinType readPinType(const Package& package, Cursor& in)
{
    PinType type{.value = readPinValue(package, in)};
    const bool hasSetsAndMaps = package.versions().has(kPinSetsAndMaps);
    if (package.versions().has(kPinContainerByte))
        type.container = PinContainer{in.byte()};
    else if (hasSetsAndMaps && in.boolean())
        type.container = PinContainer::Map;
    else if (hasSetsAndMaps && in.boolean())
        type.container = PinContainer::Set;
    else if (in.boolean())
        type.container = PinContainer::Array;
    if (type.container == PinContainer::Map)
        type.mapped = readPinValue(package, in);
    return type;
}

PinType readWholePinType(const Package& package, Cursor& in)
{
    const Versions& versions = package.versions();
    PinType type = readPinType(package, in);
    const bool isMap = type.container == PinContainer::Map;
    const std::int64_t wrapper = versions.has(kPinWrappers) ? 1 : 0;
    std::int64_t bools = isMap ? 2 + wrapper : 0;
    // Before there was a byte for the container, the bools for a set and an array followed that for a map.
    if (!versions.has(kPinContainerByte))
        bools += isMap ? 2 : type.container == PinContainer::Set ? 1 : 0;
    bools += 2 + versions.since(FileChange::ConstPins, 1) + wrapper + (versions.has(kPinPrecision) ? 1 : 0);
    constexpr std::int64_t memberReferenceSize = kWordSize + kNameSize + kGuidSize;
    in.skip(bools * kWordSize + memberReferenceSize);
    return type;
}

} // namespace propscope::asset
