#include "core/model/stock/StockTypes.h"

#include "core/model/TypeResolution.h"

namespace propscope {
namespace {

constexpr EngineVersion kRelease5{5, 6};

SourceFile stockFile(EngineVersion release)
{
    auto contents = std::make_shared<FileContents>();
    contents->format = Format::EngineFacts;
    return {.path = concat("Unreal Engine ", release.toString()),
            .origin = Origin::BuiltIn,
            .contents = std::move(contents)};
}

bool holdsInstancedReference(const TypeDecl& decl)
{
    return std::ranges::any_of(decl.properties, [](const PropertyDecl& member) {
        return member.givenFlags.hasAny({PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference});
    });
}

void inheritStockTraits(Type& type)
{
    const bool isStruct = type.kind() == TypeKind::Struct;
    const TypeTraits inherited = isStruct ? TypeTraits(TypeTrait::ContainsInstancedReference) : kInheritedTraits;
    type.traits = type.decl->traits;
    if (isStruct && holdsInstancedReference(*type.decl))
        type.traits |= inherited;
    if (type.parent)
        type.traits |= type.parent->traits & inherited;
    if (type.brokenAncestor())
        type.unknownTraits = inherited.without(type.traits);
}

} // namespace

const StockTypes& StockTypes::of(EngineVersion version)
{
    if (version <= kLastEngine4) {
        static const StockTypes engine4(kLastEngine4, {});
        return engine4;
    }
    if (version < kFirstWithTObjectPtrFlag) {
        static const StockTypes earlyEngine5(kRelease5, PropertyFlag::TObjectPtr);
        return earlyEngine5;
    }
    static const StockTypes engine5(kRelease5, {});
    return engine5;
}

StockTypes::StockTypes(EngineVersion release, PropertyFlags absentFlags)
    : m_release(release), m_absentFlags(absentFlags), m_table(release.toString()), m_names(m_table.typeNames()),
      m_file(stockFile(release)), m_isLinked(names().size()), m_types(names().size())
{
}

const Type* StockTypes::find(Text name) const
{
    const auto position = m_names.first(name);
    return position == NameChains::kEnd ? nullptr : &at(position);
}

const Type& StockTypes::at(std::size_t position) const
{
    if (!m_isLinked[position].load(std::memory_order_acquire))
        link(position);
    return m_types[position];
}

std::span<const Type> StockTypes::all() const
{
    // One at a time, so that another thread's lookup never waits for them all.
    for (std::size_t position = 0; position < m_types.size(); ++position)
        at(position);
    return m_types;
}

void StockTypes::link(std::size_t wanted) const
{
    const std::scoped_lock lock(m_mutex);
    declare(wanted);
    // Linking members declares the types that they name, so the list grows meanwhile.
    for (std::size_t done = 0; done < m_pending.size();)
        linkMembers(m_types[m_pending[done++]]);
    for (const std::size_t position : m_pending)
        m_isLinked[position].store(true, std::memory_order_release);
    m_pending.clear();
}

const Type* StockTypes::declared(Text name) const
{
    const auto position = m_names.first(name);
    if (position == NameChains::kEnd)
        return nullptr;
    declare(position);
    return &m_types[position];
}

void StockTypes::declare(std::size_t position) const
{
    Type& type = m_types[position];
    if (type.decl)
        return;
    type.declare(m_pool.keepOne(m_table.declaration(position, m_pool)), m_file);
    type.isStock = true;
    m_pending.push_back(position);
    if (type.kind() != TypeKind::Enum && !type.decl->parent.empty()) {
        type.parent = declared(type.decl->parent);
        type.parentMissing = !type.parent && type.kind() != TypeKind::Interface;
    }
    inheritStockTraits(type);
}

void StockTypes::linkMembers(Type& type) const
{
    const auto lookUp = [this](Text name, ValueKind) {
        // EMode::Type names the enum EMode.
        return declared(name.substr(0, name.find("::")));
    };
    std::vector<Property> members;
    members.reserve(type.decl->properties.size());
    for (const PropertyDecl& decl : type.decl->properties) {
        members.push_back({.decl = &decl,
                           .owner = &type,
                           .type = resolvePropertyType(decl.type, lookUp),
                           .typeName = decl.type,
                           .flags = decl.givenFlags.without(m_absentFlags),
                           .known = PropertyFlags::all()});
    }
    type.properties = m_pool.keep(members);
}

} // namespace propscope
