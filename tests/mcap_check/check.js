// Reads the MCAP file given with the makers' readers, by its index and from front to back, with
// every check sum. Each message is held against its channel's schema, and Foxglove's messages
// against Foxglove's own. It prints the count and the last message of each topic, as JSON.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { argv, stdout } = require("node:process");
const { TextDecoder } = require("node:util");

const foxglove = require("@foxglove/schemas/jsonschema");
const { McapIndexedReader, McapStreamReader } = require("@mcap/core");
const Ajv = require("ajv");
const fzstd = require("fzstd");

const decompressHandlers = { zstd: (packed) => fzstd.decompress(packed) };
const parse = (bytes) => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));

function countStreamed(file) {
  const reader = new McapStreamReader({ decompressHandlers, validateCrcs: true });
  reader.append(file);
  let messages = 0;
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    messages += record.type === "Message" ? 1 : 0;
  }
  assert(reader.done(), "the file has no footer");
  return messages;
}

function validatorsOf(schema) {
  assert.equal(schema.encoding, "jsonschema");
  const [maker, name] = schema.name.split(".");
  const schemas = [parse(schema.data), ...(maker === "foxglove" ? [foxglove[name]] : [])];
  return schemas.map((each) => new Ajv().compile(each));
}

async function check(file) {
  const readable = {
    size: async () => BigInt(file.length),
    read: async (start, length) => file.subarray(Number(start), Number(start + length)),
  };
  const reader = await McapIndexedReader.Initialize({ readable, decompressHandlers });
  const channels = new Map();
  const topics = {};
  for (const [id, channel] of reader.channelsById) {
    const schema = reader.schemasById.get(channel.schemaId);
    assert(schema, `${channel.topic} has no schema`);
    assert.equal(channel.messageEncoding, "json");
    topics[channel.topic] = { schema: schema.name, count: 0 };
    channels.set(id, { topic: channel.topic, validators: validatorsOf(schema) });
  }
  let messages = 0;
  for await (const message of reader.readMessages({ validateCrcs: true })) {
    const { topic, validators } = channels.get(message.channelId);
    const value = parse(message.data);
    for (const validate of validators) {
      assert(validate(value), `${topic}: ${JSON.stringify(validate.errors)}`);
    }
    topics[topic].last = value;
    topics[topic].count += 1;
    messages += 1;
  }
  assert.equal(BigInt(messages), reader.statistics.messageCount);
  assert.equal(messages, countStreamed(file));

  const metadata = {};
  for await (const record of reader.readMetadata()) {
    metadata[record.name] = Object.fromEntries(record.metadata);
  }
  const attachments = [];
  for await (const attachment of reader.readAttachments()) {
    attachments.push(attachment.name);
  }
  return { topics, metadata, attachments };
}

check(readFileSync(argv[2])).then((found) => stdout.write(JSON.stringify(found)));
