// Stand-ins for pulumi-kotlin, whose jars this suite does not fetch. They have the overloads that its generator
// writes for each kind of field, and they record what a program sets.

const DOUBLES = new Set(["limitCpu", "limitMemory", "requestCpu", "requestMemory"]);
const BLOCK = "suspend Builder.() -> Unit";

const isMap = (name, value) =>
  ["labels", "matchLabels", "limits", "annotations", "stringData", "resourceManagerTags"].includes(name) ||
  Object.hasOwn(value, "for");

/** For a field that holds `value`: the type of its `Output`, and its other parameters with what each records. */
function overloads(name, value) {
  if (Array.isArray(value) && typeof value[0] === "object") {
    return [
      null,
      [`argument: ${BLOCK}`, "listOf(build(argument))"],
      [`vararg argument: ${BLOCK}`, "argument.map { build(it) }"],
    ];
  }
  if (Array.isArray(value)) {
    return ["List<String>", ["argument: List<String>", "argument"], ["vararg argument: String", "argument.toList()"]];
  }
  if (typeof value === "object" && isMap(name, value)) {
    return ["Map<String, String>", ["vararg argument: Pair<String, String>", "argument.toMap()"]];
  }
  if (typeof value === "object") return [null, [`argument: ${BLOCK}`, "build(argument)"]];
  const type = { string: "String", boolean: "Boolean", number: DOUBLES.has(name) ? "Double" : "Int" }[typeof value];
  return [type, [`argument: ${type}`, "argument"]];
}

function* setters(object) {
  for (const [name, value] of Object.entries(object)) {
    const [output, ...plain] = overloads(name, value);
    const all = output ? [...plain, [`argument: Output<${output}>`, "argument.value"]] : plain;
    for (const [parameter, recorded] of all)
      yield `suspend fun ${name}(${parameter}) { fields["${name}"] = ${recorded} }`;
    if (!output) for (const item of [value].flat()) yield* setters(item);
  }
}

const resource = (module, ...names) => `package com.pulumi.${module}.kotlin
${names.map((name) => `suspend fun ${name}(name: String, block: suspend support.Resource.() -> Unit) = support.Resource(name).block()`).join("\n")}`;

const readers = Object.entries({ "": '""', Boolean: "true", Integer: "1", Double: "1.0" }).map(
  ([kind, value]) => `fun require${kind}(key: String) = ${value}
    fun requireSecret${kind}(key: String) = Output(${value})`,
);

/** The sources, given the arguments of every resource and the fields of an allocation. */
export const standIns = (resources, allocation) => [
  resource("gcp.compute", "instance", "instanceGroupManager", "regionInstanceGroupManager"),
  resource("alicloud.emrv2", "cluster"),
  resource("kubernetes.core.v1", "node", "secret", "service"),
  resource("kubernetes.apps.v1", "deployment"),
  resource("kubernetes.autoscaling.v1", "horizontalPodAutoscaler"),
  resource("kubernetes.autoscaling.v2", "horizontalPodAutoscaler"),
  `package com.pulumi.nomad.kotlin.outputs
  data class GetAllocationsAllocation(${Object.entries(allocation).map(([name, value]) => `val ${name}: ${overloads(name, value)[0]}`)})`,
  `package com.pulumi.core
  class Output<T>(val value: T) { companion object { fun <T> ofSecret(value: T) = Output(value) } }
  class TypeShape<T>(val empty: T) {
    companion object {
      fun <E> list(item: Class<E>) = TypeShape(emptyList<E>())
      fun <K, V> map(key: Class<K>, value: Class<V>) = TypeShape(emptyMap<K, V>())
    }
  }`,
  `package com.pulumi.kotlin
  import com.pulumi.core.*
  import kotlin.coroutines.*
  class Config {
    ${readers.join("\n")}
    fun <T> requireObject(key: String, shape: TypeShape<T>) = shape.empty
    fun <T> requireSecretObject(key: String, shape: TypeShape<T>) = Output(shape.empty)
  }
  class Context { fun config() = Config() }
  object Pulumi {
    fun run(block: suspend (Context) -> Unit) =
      block.startCoroutine(Context(), Continuation(EmptyCoroutineContext) { it.getOrThrow() })
  }`,
  String.raw`package support
  import com.pulumi.core.Output
  class Resource(val name: String) { suspend fun args(block: ${BLOCK}) = println(json(listOf(name, build(block)))) }
  suspend fun build(block: ${BLOCK}) = Builder().also { it.block() }.fields
  fun json(value: Any?): String = when (value) {
    is String -> value.toList().joinToString("", "\"", "\"") { "\\u%04x".format(it.code) }
    is List<*> -> value.joinToString(",", "[", "]") { json(it) }
    is Map<*, *> -> value.entries.joinToString(",", "{", "}") { json(it.key) + ":" + json(it.value) }
    else -> value.toString()
  }
  class Builder {
    val fields = mutableMapOf<String, Any>()
    ${[...new Set(resources.flatMap((object) => [...setters(object)]))].map((setter, index) => `@JvmName("set${index}") ${setter}`).join("\n")}
  }`,
];
