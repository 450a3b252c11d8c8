#pragma once

#include "tests/support/packages/Packages.h"

#include <QtEndian>

#include <map>

namespace propscope::test {

template <typename Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof(Number), '\0');
    qToLittleEndian(number, bytes.data());
    return bytes;
}

inline QByteArray wordOf(std::integral auto number)
{
    return bytesOf(static_cast<std::int32_t>(number));
}

inline QByteArray zeros(qsizetype count)
{
    return {count, '\0'};
}

QByteArray bytesOf(const Guid& guid);

struct TagDetails {
    Guid guid;
    bool isTrue = false;
};

/// An FString: Latin-1 where that can hold it, else UTF-16.
QByteArray stringOf(Text text);

/// The tables of a package and the encoding of its tags. Its version numbers are spelled out here, apart from the
/// reader's, so that a wrong one there shows. A reference is an int, as in the file.
class PackageWriter {
public:
    explicit PackageWriter(const PackageFormat& format) : m_format(format) {}

    const PackageFormat& format() const { return m_format; }
    bool since(int version) const { return (version < 1000 ? m_format.engine4 : m_format.engine5) >= version; }

    /// Splits off a suffix such as `_2`, as the engine does.
    QByteArray name(Text text);
    /// 0 for an empty path.
    int importOf(const std::string& path);
    int addExport(int type, const std::string& name, int outer = 0);
    int addExport(const std::string& classPath, const std::string& name, int outer = 0);
    void markAsClassDefaults(int object);
    void setData(int object, const QByteArray& tags, const QByteArray& rest = {});
    void setMetadata(int object, const MetadataSpec& metadata);

    QByteArray pairs(const MetadataSpec& metadata);
    QByteArray text(Text source) const;
    QByteArray reals(std::span<const double> numbers) const;
    QByteArray softPath(Text path);
    /// `type` is the property class, then its parameters: {"StructProperty", "Vector"}.
    QByteArray tag(Text key, const std::vector<Text>& type, const QByteArray& value, const TagDetails& details = {});
    QByteArray nameTag(Text key, Text value) { return tag(key, {"NameProperty"}, name(value)); }
    QByteArray stringTag(Text key, Text value) { return tag(key, {"StrProperty"}, stringOf(value)); }
    QByteArray objectTag(Text key, int object) { return tag(key, {"ObjectProperty"}, wordOf(object)); }
    QByteArray objectsTag(Text key, const std::vector<int>& objects);
    QByteArray guidTag(Text key, const Guid& guid) { return tag(key, {"StructProperty", "Guid"}, bytesOf(guid)); }
    QByteArray structTag(Text key, Text structName, const QByteArray& tags);
    /// Each item is a run of tags.
    QByteArray structsTag(Text key, Text structName, const std::vector<QByteArray>& items);

    QByteArray finish();

private:
    struct Export {
        int type = 0;
        int outer = 0;
        std::string name;
        bool isClassDefaults = false;
        QByteArray data;
    };

    QByteArray metadataTable();
    QByteArray exportTable(qsizetype dataOffset);
    QByteArray versions() const;
    /// The offsets are those of the names, soft paths, imports, metadata and exports.
    QByteArray summary(const std::array<qsizetype, 5>& offsets) const;

    PackageFormat m_format;
    std::map<std::string, int> m_nameIndices;
    QByteArray m_names;
    std::map<std::string, int> m_importIndices;
    QByteArray m_imports;
    std::vector<Export> m_exports;
    std::vector<QByteArray> m_softPaths;
    std::map<int, MetadataSpec> m_metadata;
};

} // namespace propscope::test
