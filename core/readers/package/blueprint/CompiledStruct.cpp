#include "core/readers/package/blueprint/CompiledStruct.h"

#include "core/readers/package/Tags.h"

namespace propscope::asset {
namespace {

/// What a property class saves after the fields that all have.
enum class Extra : std::uint8_t {
    Nothing,
    BoolLayout,
    /// A reference that the spelling does not show.
    Signature,
    FieldClass,
    Target,
    OptionalEnum,
    /// UClass itself, then the class that is meant.
    MetaClass,
    EnumAndInteger,
    Element,
    KeyAndValue,
};

struct PropertyClass {
    Text name;
    Extra extra;
    /// The spelling, around whatever the extra data names.
    Text before;
    Text after;
};

constexpr PropertyClass kPropertyClasses[] = {
    {"BoolProperty", Extra::BoolLayout, "bool"},
    {"ByteProperty", Extra::OptionalEnum, "TEnumAsByte<", ">"},
    {"Int8Property", Extra::Nothing, "int8"},
    {"Int16Property", Extra::Nothing, "int16"},
    {"IntProperty", Extra::Nothing, "int32"},
    {"Int64Property", Extra::Nothing, "int64"},
    {"UInt16Property", Extra::Nothing, "uint16"},
    {"UInt32Property", Extra::Nothing, "uint32"},
    {"UInt64Property", Extra::Nothing, "uint64"},
    {"FloatProperty", Extra::Nothing, "float"},
    {"DoubleProperty", Extra::Nothing, "double"},
    {"NameProperty", Extra::Nothing, "FName"},
    {"StrProperty", Extra::Nothing, "FString"},
    {"Utf8StrProperty", Extra::Nothing, "FUtf8String"},
    {"AnsiStrProperty", Extra::Nothing, "FAnsiString"},
    {"TextProperty", Extra::Nothing, "FText"},
    {"EnumProperty", Extra::EnumAndInteger, "enum "},
    {"StructProperty", Extra::Target, "struct "},
    {"ObjectProperty", Extra::Target, "", "*"},
    {"ObjectPtrProperty", Extra::Target, "TObjectPtr<", ">"},
    {"WeakObjectProperty", Extra::Target, "TWeakObjectPtr<", ">"},
    {"LazyObjectProperty", Extra::Target, "TLazyObjectPtr<", ">"},
    {"SoftObjectProperty", Extra::Target, "TSoftObjectPtr<", ">"},
    {"AssetObjectProperty", Extra::Target, "TSoftObjectPtr<", ">"},
    {"InterfaceProperty", Extra::Target, "TScriptInterface<", ">"},
    {"ClassProperty", Extra::MetaClass, "TSubclassOf<", ">"},
    {"ClassPtrProperty", Extra::MetaClass, "TSubclassOf<", ">"},
    {"SoftClassProperty", Extra::MetaClass, "TSoftClassPtr<", ">"},
    {"AssetClassProperty", Extra::MetaClass, "TSoftClassPtr<", ">"},
    {"DelegateProperty", Extra::Signature, "FDelegate"},
    {"MulticastDelegateProperty", Extra::Signature, "FMulticastDelegate"},
    {"MulticastInlineDelegateProperty", Extra::Signature, "FMulticastDelegate"},
    {"MulticastSparseDelegateProperty", Extra::Signature, "FMulticastDelegate"},
    {"FieldPathProperty", Extra::FieldClass, "TFieldPath<FProperty>"},
    {"ArrayProperty", Extra::Element, "TArray<", ">"},
    {"SetProperty", Extra::Element, "TSet<", ">"},
    {"OptionalProperty", Extra::Element, "TOptional<", ">"},
    {"MapProperty", Extra::KeyAndValue, "TMap<", ">"},
};

/// The engine goes three deep: an optional array of enums, each with its integer.
constexpr int kDeepestProperty = 6;
constexpr std::int64_t kBoolLayoutSize = 6;

const PropertyClass* propertyClassNamed(Text name)
{
    const auto* found = std::ranges::find_if(
        kPropertyClasses, [name](const PropertyClass& known) { return equalsIgnoringCase(known.name, name); });
    return found == std::end(kPropertyClasses) ? nullptr : found;
}

/// Since UE 4.25 a property is a field within its owner's data. Before, each was an export of its own.
class PropertyReader {
public:
    PropertyReader(const Package& package, const MetadataTable& metadata) : m_package(package), m_metadata(metadata) {}

    Variable readField(Cursor& in, int depth) const
    {
        const Name className = m_package.readName(in);
        Variable variable{.name = m_package.readName(in).toString()};
        in.skip(kWordSize);
        if (in.boolean())
            variable.metadata = readMetadata(m_package, in);
        variable.arraySize = in.int32();
        in.skip(kWordSize);
        variable.flags = PropertyFlags::fromBits(in.read<std::uint64_t>());
        in.skip(sizeof(std::uint16_t));
        readRepNotify(in, variable);
        in.skip(1);
        variable.type = readType(className.base, in, depth);
        return variable;
    }

    Variable readExport(const Export& object, int depth) const
    {
        Cursor in = readObject(m_package, object).rest;
        if (!m_package.versions().has(kChildrenArray))
            in.skip(kWordSize);
        Variable variable{.name = object.name.toString(), .metadata = m_metadata.of(object)};
        variable.arraySize = in.int32();
        variable.flags = PropertyFlags::fromBits(in.read<std::uint64_t>());
        readRepNotify(in, variable);
        // Late releases put the replication condition, one byte, before the references that end the export.
        in.skip(in.remaining() % kWordSize);
        variable.type = readType(object.className, in, depth);
        return variable;
    }

private:
    void readRepNotify(Cursor& in, Variable& variable) const
    {
        if (const Name function = m_package.readName(in); !function.is("None"))
            variable.repNotify = function.toString();
    }

    std::string readInnerType(Cursor& in, int depth) const
    {
        if (m_package.versions().has(kInlineFields))
            return readField(in, depth + 1).type;
        const Export* inner = m_package.exportOf(m_package.readRef(in));
        return inner ? readExport(*inner, depth + 1).type : "None";
    }

    std::string readType(Text className, Cursor& in, int depth) const
    {
        const PropertyClass* known = propertyClassNamed(className);
        if (!known || depth > kDeepestProperty) {
            in.fail();
            return {};
        }
        std::string inner;
        switch (known->extra) {
        case Extra::Nothing: break;
        case Extra::BoolLayout: in.skip(m_package.versions().has(kInlineFields) ? kBoolLayoutSize : 0); break;
        case Extra::Signature: in.skip(kWordSize); break;
        case Extra::FieldClass: in.skip(kNameSize); break;
        case Extra::MetaClass: in.skip(kWordSize); [[fallthrough]];
        case Extra::Target: inner = typeNameOf(m_package, m_package.readRef(in)); break;
        case Extra::OptionalEnum:
            inner = typeNameOf(m_package, m_package.readRef(in));
            if (inner == "None")
                return "uint8";
            break;
        case Extra::EnumAndInteger:
            inner = typeNameOf(m_package, m_package.readRef(in));
            readInnerType(in, depth);
            break;
        case Extra::KeyAndValue: inner = readInnerType(in, depth) + ","; [[fallthrough]];
        case Extra::Element: inner += readInnerType(in, depth); break;
        }
        return concat(known->before, inner, known->after);
    }

    const Package& m_package;
    const MetadataTable& m_metadata;
};

/// Functions, and in old packages properties too.
std::vector<const Export*> readChildren(const Package& package, Cursor& in)
{
    std::vector<const Export*> children;
    if (package.versions().has(kChildrenArray)) {
        for (std::int32_t left = in.count(kWordSize); left > 0; --left) {
            if (const Export* child = package.exportOf(package.readRef(in)))
                children.push_back(child);
        }
        return children;
    }
    // Each child names the next.
    const Export* child = package.exportOf(package.readRef(in));
    while (child && in.ok()) {
        children.push_back(child);
        Cursor link = readObject(package, *child).rest;
        child = package.exportOf(package.readRef(link));
    }
    return children;
}

} // namespace

CompiledStruct readCompiledStruct(const Package& package, const MetadataTable& metadata, const Export& object)
{
    Cursor in = readObject(package, object).rest;
    if (!package.versions().has(kChildrenArray))
        in.skip(kWordSize);
    const Ref super = package.readRef(in);

    const PropertyReader reader(package, metadata);
    std::vector<Variable> variables;
    for (const Export* child : readChildren(package, in)) {
        if (child->className.ends_with("Property") && in.ok())
            variables.push_back(reader.readExport(*child, 0));
    }
    if (package.versions().has(kInlineFields)) {
        for (std::int32_t left = in.count(2 * kNameSize); left > 0 && in.ok(); --left)
            variables.push_back(reader.readField(in, 0));
    }

    // The script's size in memory, then its size on disk and its bytes.
    in.skip(kWordSize);
    in.skip(in.count(1));
    return {super, std::move(variables), in};
}

std::string typeNameOf(const Package& package, Ref type)
{
    std::string name = package.pathOf(type);
    if (package.exportOf(type) && name.ends_with("_C"))
        name.resize(name.size() - 2);
    return name;
}

} // namespace propscope::asset
