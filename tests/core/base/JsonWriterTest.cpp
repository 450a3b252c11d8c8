#include "core/base/JsonWriter.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <limits>

namespace propscope::test {

class JsonWriterTest : public QObject {
    Q_OBJECT

private slots:
    void placesCommas()
    {
        std::string text;
        JsonWriter json(text);
        json.beginObject().field("a", 1).optionalField("b", "").field("c", "x").field("d", false);
        json.key("e").beginArray().null().beginObject().endObject().value(-2).endArray().endObject();
        QCOMPARE(text, "{\"a\":1,\"c\":\"x\",\"d\":false,\"e\":[null,{},-2]}");
    }

    void indents()
    {
        std::string text;
        JsonWriter json(text, JsonWriter::Layout::Indented);
        json.beginObject().key("a").beginArray().value(1).value(2).endArray();
        json.key("b").beginArray().endArray().endObject();
        QCOMPARE(text, "{\n  \"a\": [\n    1,\n    2\n  ],\n  \"b\": []\n}\n");
    }

    void writesPairsAsArrays()
    {
        std::string text;
        JsonWriter json(text);
        json.beginObject().beginArray("a").pair("Edit", "").pair("Tip", "x").pair("Tip", "\"x").pair("\n", "");
        json.endArray().endObject();
        QCOMPARE(text, "{\"a\":[[\"Edit\"],[\"Tip\",\"x\"],[\"Tip\",\"\\\"x\"],[\"\\n\"]]}");

        std::string indented;
        JsonWriter(indented, JsonWriter::Layout::Indented).beginArray().pair("a", "b").endArray();
        QCOMPARE(indented, "[\n  [\n    \"a\",\n    \"b\"\n  ]\n]\n");
    }

    void writesNumbersThatJsonHas()
    {
        std::string text;
        JsonWriter json(text);
        json.value(0.1).value(-0.0).value(1e300).value(std::numeric_limits<double>::quiet_NaN());
        QCOMPARE(text, "0.1,0,1e+300,null");
    }

    void replacesBytesThatAreNotUtf8()
    {
        std::string text;
        JsonWriter(text).value("a\xff|\xc0\xaf|\xed\xa0\x80|\xe3\x81");
        QCOMPARE(text, "\"a\ufffd|\ufffd\ufffd|\ufffd\ufffd\ufffd|\ufffd\ufffd\"");
    }

    void findsAQuoteAtAnyPlaceInAnyLength()
    {
        for (std::size_t length = 1; length < 40; ++length) {
            for (std::size_t place = 0; place < length; ++place) {
                std::string text;
                JsonWriter(text).value(std::string(length, 'a').replace(place, 1, "\""));
                QCOMPARE(text, concat("\"", std::string(length, 'a').replace(place, 1, "\\\""), "\""));
            }
        }
    }

    void anyTextReadsBack()
    {
        const QStringList pieces = {"plain text", "a",      "\"", "\\", "\n",    "\x1f",
                                    "\x7f",       "\u0085", "灯", "😀", QChar(0)};
        QRandomGenerator random(7);
        for (int round = 0; round < 500; ++round) {
            QString original;
            for (int count = random.bounded(12); count > 0; --count)
                original += pieces[random.bounded(pieces.size())];
            std::string text;
            JsonWriter(text).beginArray().value(original.toStdString()).endArray();
            QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(text)).array(), QJsonArray{original});
        }
    }
};

PROPSCOPE_SUITE(JsonWriterTest)

} // namespace propscope::test

#include "JsonWriterTest.moc"
