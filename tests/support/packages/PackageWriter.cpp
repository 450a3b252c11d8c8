#include "tests/support/packages/PackageWriter.h"

#include "core/base/QtText.h"

namespace propscope::test {

PackageFormat formatOf(EngineVersion release)
{
    // The releases at which something that is written here changed.
    static constexpr std::pair<EngineVersion, PackageFormat> formats[] = {
        {{4, 8}, {-5, 451}},
        {{4, 12}, {-7, 504, 0, 6, 1, 0, 2}},
        {{4, 15}, {-7, 510, 0, 22, 2, 6, 14}},
        {{4, 17}, {-7, 513, 0, 28, 2, 6, 20}},
        {{4, 20}, {-7, 516, 0, 34, 2, 6, 26}},
        {{4, 24}, {-7, 518, 0, 36, 3, 6, 37}},
        {{4, 25}, {-7, 518, 0, 37, 4, 6, 38}},
        {{4, 26}, {-7, 522, 0, 37, 4, 6, 40, 38}},
        {{5, 0}, {-8, 522, 1004, 37, 4, 6, 40, 44, 36, 59}},
        {{5, 1}, {-8, 522, 1008, 37, 4, 6, 40, 44, 41, 80}},
        {{5, 4}, {-8, 522, 1012, 37, 4, 6, 40, 44, 50, 110}},
        {{5, 6}, {-9, 522, 1017, 37, 4, 6, 40, 44, 55, 120, 200}},
        {{5, 7}, {-9, 522, 1018, 37, 4, 6, 40, 44, 60, 120, 220}},
        {{5, 8}, {-9, 522, 1018, 37, 4, 6, 40, 44, 60, 120, 260}},
    };
    PackageFormat found;
    for (const auto& [first, format] : formats) {
        if (first <= release)
            found = format;
    }
    found.savedBy = release;
    return found;
}

QByteArray bytesOf(const Guid& guid)
{
    QByteArray bytes;
    for (const std::uint32_t part : guid.parts)
        bytes += bytesOf(part);
    return bytes;
}

QByteArray stringOf(Text text)
{
    const QString characters = toQString(text);
    if (characters.isEmpty())
        return wordOf(0);
    if (QString::fromLatin1(characters.toLatin1()) == characters)
        return wordOf(characters.size() + 1) + characters.toLatin1() + zeros(1);
    QByteArray bytes = wordOf(-characters.size() - 1);
    for (const QChar character : characters)
        bytes += bytesOf<std::uint16_t>(character.unicode());
    return bytes + zeros(2);
}

QByteArray PackageWriter::name(Text text)
{
    int number = 0;
    if (text.size() > 2 && isDigit(text.back()) && text[text.size() - 2] == '_') {
        number = text.back() - '0' + 1;
        text.remove_suffix(2);
    }
    const auto [entry, isNew] = m_nameIndices.emplace(text, static_cast<int>(m_nameIndices.size()));
    if (isNew)
        m_names += stringOf(text) + zeros(since(504) ? 4 : 0);
    return wordOf(entry->second) + wordOf(number);
}

int PackageWriter::importOf(const std::string& path)
{
    if (path.empty())
        return 0;
    if (const auto known = m_importIndices.find(path); known != m_importIndices.end())
        return known->second;
    const std::size_t dot = path.rfind('.');
    const int outer = dot == std::string::npos ? 0 : importOf(path.substr(0, dot));
    m_imports += name("/Script/CoreUObject");
    m_imports += name(outer == 0 ? "Package" : "Class") + wordOf(outer);
    m_imports += name(path.substr(dot + 1));
    m_imports += since(520) ? name("None") : QByteArray();
    m_imports += zeros(since(1003) ? 4 : 0);
    const int index = -static_cast<int>(m_importIndices.size()) - 1;
    m_importIndices.emplace(path, index);
    return index;
}

int PackageWriter::addExport(int type, const std::string& name, int outer)
{
    m_exports.push_back({type, outer, name});
    const auto object = static_cast<int>(m_exports.size());
    setData(object, {});
    return object;
}

int PackageWriter::addExport(const std::string& classPath, const std::string& name, int outer)
{
    return addExport(importOf(classPath), name, outer);
}

void PackageWriter::markAsClassDefaults(int object)
{
    m_exports[object - 1].isClassDefaults = true;
}

void PackageWriter::setData(int object, const QByteArray& tags, const QByteArray& rest)
{
    Export& entry = m_exports[object - 1];
    entry.data = zeros(since(1011) ? 1 : 0) + tags + name("None") + zeros(entry.isClassDefaults ? 0 : 4) + rest;
}

void PackageWriter::setMetadata(int object, const MetadataSpec& metadata)
{
    if (!metadata.empty())
        m_metadata[object] = metadata;
}

QByteArray PackageWriter::pairs(const MetadataSpec& metadata)
{
    QByteArray bytes = wordOf(metadata.size());
    for (const auto& [key, value] : metadata)
        bytes += name(key) + stringOf(value);
    return bytes;
}

QByteArray PackageWriter::text(Text source) const
{
    if (m_format.editor >= 32 && source.size() % 2 == 0)
        return wordOf(2) + '\xFF' + wordOf(1) + stringOf(source);
    return wordOf(0) + zeros(1) + stringOf("Namespace") + stringOf("Key") + stringOf(source) +
           (m_format.fortniteMain >= 260 ? stringOf("Notes") : "");
}

QByteArray PackageWriter::reals(std::span<const double> numbers) const
{
    QByteArray bytes;
    for (const double real : numbers)
        bytes += since(1004) ? bytesOf(real) : bytesOf(static_cast<float>(real));
    return bytes;
}

QByteArray PackageWriter::softPath(Text path)
{
    if (!since(514))
        return stringOf(path);
    Text asset = takeUntil(path, ':');
    QByteArray bytes = since(1007) ? name(takeUntil(asset, '.')) : QByteArray();
    bytes += name(asset);
    bytes += since(1017) ? wordOf(path.size()) + QByteArrayView(path).toByteArray() : stringOf(path);
    if (!since(1008))
        return bytes;
    m_softPaths.push_back(bytes);
    return wordOf(m_softPaths.size() - 1);
}

QByteArray PackageWriter::tag(Text key, const std::vector<Text>& type, const QByteArray& value,
                              const TagDetails& details)
{
    const QByteArray guid = details.guid.isNull() ? QByteArray() : bytesOf(details.guid);
    QByteArray bytes = name(key);
    if (since(1012)) {
        // A map's two parameters stand side by side; any other type's nest.
        const bool isMap = type[0] == "MapProperty";
        for (std::size_t i = 0; i < type.size(); ++i)
            bytes += name(type[i]) + wordOf(isMap ? (i == 0 ? 2 : 0) : (i + 1 < type.size() ? 1 : 0));
        const auto flags = static_cast<char>((guid.isEmpty() ? 0 : 0x02) | (details.isTrue ? 0x10 : 0));
        return bytes + wordOf(value.size()) + flags + guid + value;
    }
    bytes += name(type[0]) + wordOf(value.size()) + wordOf(0);
    if (type[0] == "StructProperty")
        bytes += name(type[1]) + zeros(16);
    else if (type[0] == "BoolProperty")
        bytes += static_cast<char>(details.isTrue);
    else if (type[0] == "ArrayProperty" || type[0] == "ByteProperty")
        bytes += name(type[1]);
    for (std::size_t i = 1; type[0] == "MapProperty" && since(509) && i < type.size(); ++i)
        bytes += name(type[i]);
    if (since(503))
        bytes += static_cast<char>(!guid.isEmpty()) + guid;
    return bytes + zeros(since(1011) ? 1 : 0) + value;
}

QByteArray PackageWriter::objectsTag(Text key, const std::vector<int>& objects)
{
    QByteArray bytes = wordOf(objects.size());
    for (const int object : objects)
        bytes += wordOf(object);
    return objects.empty() ? QByteArray() : tag(key, {"ArrayProperty", "ObjectProperty"}, bytes);
}

QByteArray PackageWriter::structTag(Text key, Text structName, const QByteArray& tags)
{
    return tag(key, {"StructProperty", structName}, tags + name("None"));
}

QByteArray PackageWriter::structsTag(Text key, Text structName, const std::vector<QByteArray>& items)
{
    if (items.empty())
        return {};
    QByteArray bytes;
    for (const QByteArray& item : items)
        bytes += item + name("None");
    if (since(500) && !since(1012))
        bytes = tag(key, {"StructProperty", structName}, bytes);
    return tag(key, {"ArrayProperty", "StructProperty", structName}, wordOf(items.size()) + bytes);
}

QByteArray PackageWriter::metadataTable()
{
    QByteArray entries;
    for (const auto& [object, metadata] : m_metadata) {
        const Export& owner = m_exports[object - 1];
        const std::string path = owner.outer == 0 ? owner.name : m_exports[owner.outer - 1].name + ":" + owner.name;
        entries += since(1014) ? softPath("/Game/Test." + path) : wordOf(object);
        entries += pairs(metadata);
    }
    if (since(1014))
        return wordOf(m_metadata.size()) + wordOf(0) + entries;
    setData(addExport("/Script/CoreUObject.MetaData", "PackageMetaData"), {},
            wordOf(m_metadata.size()) + entries + wordOf(0));
    return {};
}

QByteArray PackageWriter::exportTable(qsizetype dataOffset)
{
    const int words = 5 + (since(1005) ? 0 : 4) + since(1006) + since(485) + since(1003) + (since(507) ? 5 : 0) +
                      (since(1010) ? 4 : 0);
    QByteArray table;
    for (const Export& object : m_exports) {
        table += wordOf(object.type) + zeros(since(508) ? 8 : 4) + wordOf(object.outer) + name(object.name);
        table += wordOf(object.isClassDefaults ? 0x10 : 0);
        for (const qsizetype number : {object.data.size(), dataOffset})
            table += since(511) ? bytesOf<std::int64_t>(number) : wordOf(number);
        table += zeros(qsizetype{4} * words);
        dataOffset += object.data.size();
    }
    return table;
}

QByteArray PackageWriter::versions() const
{
    QByteArray bytes = wordOf(0x9E2A83C1) + wordOf(m_format.legacy) + (m_format.legacy == -4 ? "" : wordOf(864));
    bytes += wordOf(m_format.engine4) + (m_format.legacy <= -8 ? wordOf(m_format.engine5) : "") + wordOf(0);
    bytes += zeros(since(1016) ? 24 : 0);
    const std::pair<const char*, int> streams[] = {{"3F74FCCF8044B043DF14919373201D17", m_format.framework},
                                                   {"3CC15E37FB48E406F08400B57E712A26", m_format.core},
                                                   {"E432D8B00D4F891FB77ECFACA24AFD36", m_format.blueprints},
                                                   {"ED68B0E4E94294F40BDA31A241BB462E", m_format.editor},
                                                   {"22D5549CBE4F26A846072194D082B461", m_format.release},
                                                   {"425E9BD8464DBD24A8AC1284791764DF", m_format.engine5Release},
                                                   {"81D57D69AB414FE6EC514AAA28B6B7BE", m_format.engine5Main},
                                                   {"86181D60844F64ACDED316AAD6C7EA0D", m_format.fortniteMain},
                                                   {"0102030405060708090A0B0C0D0E0F10", 99}};
    bytes += wordOf(std::size(streams));
    for (const auto& [guid, version] : streams)
        bytes += QByteArray::fromHex(guid) + wordOf(version) + (m_format.legacy > -6 ? stringOf("Stream") : "");
    return bytes + zeros(since(1016) ? 0 : 4);
}

QByteArray PackageWriter::summary(const std::array<qsizetype, 5>& offsets) const
{
    const auto [names, softPaths, imports, metadata, exports] = offsets;
    QByteArray bytes = versions() + stringOf("None") + wordOf(m_format.cooked ? 0x80000000 : 0);
    bytes += wordOf(m_nameIndices.size()) + wordOf(names);
    if (since(1008))
        bytes += wordOf(m_softPaths.size()) + wordOf(softPaths);
    if (since(516))
        bytes += stringOf("LocalisationId");
    bytes += zeros(since(459) ? 8 : 0);
    bytes += wordOf(m_exports.size()) + wordOf(exports) + wordOf(m_importIndices.size()) + wordOf(imports);
    bytes += zeros(since(1015) ? 16 : 0) + (since(1014) ? wordOf(metadata) : "");
    const int guids = !since(1016) + since(518) + (since(518) && !since(520));
    bytes += zeros(16 + (since(510) ? 4 : 0) + (since(1018) ? 8 : 0) + qsizetype{16} * guids) + wordOf(1) + zeros(8);
    for (const int number : {m_format.savedBy.majorNumber, m_format.savedBy.minorNumber, 0})
        bytes += bytesOf(static_cast<std::uint16_t>(number));
    return bytes;
}

QByteArray PackageWriter::finish()
{
    const QByteArray metadata = metadataTable();
    QByteArray softPaths;
    for (const QByteArray& path : m_softPaths)
        softPaths += path;
    // This first pass also enters the exports' names.
    const qsizetype exportTableSize = exportTable(0).size();

    QByteArray tables;
    std::array<qsizetype, 5> offsets{summary({}).size()};
    std::size_t next = 1;
    for (const QByteArray& table : {m_names, softPaths, m_imports, metadata}) {
        tables += table;
        offsets[next++] = offsets[0] + tables.size();
    }
    QByteArray bytes = summary(offsets) + tables + exportTable(offsets.back() + exportTableSize);
    for (const Export& object : m_exports)
        bytes += object.data;
    return bytes + wordOf(0x9E2A83C1);
}

} // namespace propscope::test
