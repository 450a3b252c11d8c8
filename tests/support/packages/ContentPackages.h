#pragma once

#include "tests/support/packages/Packages.h"

/// Assets that declare no type, but use members.
namespace propscope::test {

struct ObjectSpec {
    std::string name;
    std::string classPath;
    ValueSpecs values;
};

struct TableSpec {
    std::string name = "DT_Test";
    std::string rowStruct;
    std::vector<std::pair<std::string, ValueSpecs>> rows;
};

struct ActorSpec {
    ObjectSpec object;
    std::string label;
    std::vector<ObjectSpec> components;
};

struct MapSpec {
    /// Such as /Game/Harbour.
    std::string package;
    std::vector<ActorSpec> actors;
    /// The package then holds only the actors, and refers to the map.
    bool isExternal = false;
};

/// A data asset.
QByteArray packageOf(const ObjectSpec& asset, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const TableSpec& table, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const MapSpec& map, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const SequenceSpec& sequence, const PackageFormat& format = formatOf(kUsualRelease));

/// Gives the sequence's export.
int writeSequence(PackageWriter& package, const SequenceSpec& sequence, const std::string& classPath, int outer);

/// The packages of the example project, by their paths in it.
std::vector<std::pair<std::string, QByteArray>> exampleAssets();

} // namespace propscope::test
