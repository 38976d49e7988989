//! Which model a manifest gets, and what is said of one that Kubernetes does not serve.
#![cfg(not(target_arch = "wasm32"))]

use plumbline::api;
use plumbline::problem::Problem;

fn problems(text: &str) -> Vec<Problem> {
    let report = api::open(text, "manifest.yaml").check(Default::default());
    report.problems.into_iter().map(|placed| placed.problem).collect()
}

/// The code and the pointer of each problem, less the warnings that a file holds nothing to check.
fn summary(text: &str) -> Vec<String> {
    let problems =
        problems(text).into_iter().filter(|problem| problem.is_error() || !problem.code.starts_with("extract/"));
    problems.map(|problem| format!("{} {}", problem.code, problem.pointer)).collect()
}

fn models(text: &str) -> Vec<String> {
    api::extract(text, Default::default()).found.iter().map(|found| found.model.to_string()).collect()
}

#[track_caller]
fn only_error(text: &str) -> Problem {
    let mut problems = problems(text);
    assert!(matches!(&problems[..], [problem] if problem.is_error()), "{text}\n{problems:#?}");
    problems.remove(0)
}

fn fixed(text: &str, problem: &Problem) -> Option<String> {
    api::open(text, "manifest.yaml").fix(problem).map(|edited| edited.text)
}

fn manifest(api_version: &str, kind: &str, body: &str) -> String {
    format!("apiVersion: {api_version} # kept\nkind: {kind}\nmetadata: {{ name: web }}\n{body}\n")
}

const ROUTES: &str = "spec: { defaultBackend: { service: { name: web, port: { number: 80 } } } }";
const PORTS: &str = "spec: { ports: [{ port: 80 }] }";

#[test]
fn a_removed_version_names_its_successor_and_is_fixed_in_one_line() {
    for (old, new, kind, gone_in, body) in [
        ("extensions/v1beta1", "networking.k8s.io/v1", "Ingress", "1.22", ROUTES),
        ("extensions/v1beta1", "networking.k8s.io/v1", "NetworkPolicy", "1.16", "spec: { podSelector: {} }"),
        ("rbac.authorization.k8s.io/v1beta1", "rbac.authorization.k8s.io/v1", "Role", "1.22", "rules: []"),
        ("scheduling.k8s.io/v1beta1", "scheduling.k8s.io/v1", "PriorityClass", "1.22", "value: 1"),
        ("events.k8s.io/v1beta1", "events.k8s.io/v1", "Event", "1.25", "note: started"),
        ("flowcontrol.apiserver.k8s.io/v1beta3", "flowcontrol.apiserver.k8s.io/v1", "FlowSchema", "1.32", ""),
    ] {
        let text = manifest(old, kind, body);
        let error = only_error(&text);
        assert_eq!((error.code, &*error.pointer), ("kubernetes/removed-api", "/apiVersion"));
        assert!([new, gone_in, "1.34"].iter().all(|part| error.message.contains(part)), "{}", error.message);
        assert_eq!(fixed(&text, &error), Some(manifest(new, kind, body)));
        assert_eq!(summary(&manifest(new, kind, body)), [""; 0]);
    }
}

#[test]
fn a_removed_version_has_no_fix_where_more_must_change() {
    let old_fields = manifest("extensions/v1beta1", "Ingress", "spec: { backend: { serviceName: web } }");
    let other_meaning = manifest("policy/v1beta1", "PodDisruptionBudget", "spec: { minAvailable: 1, selector: {} }");
    let no_successor = manifest("policy/v1beta1", "PodSecurityPolicy", "spec: { privileged: false }");
    for text in [old_fields, other_meaning, no_successor] {
        let removed: Vec<_> = problems(&text).into_iter().filter(|it| it.code == "kubernetes/removed-api").collect();
        assert!(matches!(&removed[..], [error] if error.fix.is_none() && error.pointer == "/apiVersion"), "{text}");
    }
}

#[test]
fn an_old_autoscaler_is_judged_as_the_newest() {
    let body =
        "spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }, behavior: {} }";
    let error = only_error(&manifest("autoscaling/v2beta2", "HorizontalPodAutoscaler", body));
    assert!(error.message.ends_with("in autoscaling/v2"), "{}", error.message);
}

#[test]
fn what_a_built_in_group_does_not_serve_is_an_error_at_the_wrong_word() {
    for (api_version, kind, body, pointer) in [
        ("v1", "Widget", "", "/kind"),
        ("apps/v1", "Rollout", "", "/kind"),
        ("v1", "service", PORTS, "/kind"),
        ("v1", "Servcie", PORTS, "/kind"),
        ("v2", "Service", PORTS, "/apiVersion"),
        ("apps/v1", "Service", PORTS, "/apiVersion"),
        ("core/v1", "Service", PORTS, "/apiVersion"),
        ("v1", "Ingress", ROUTES, "/apiVersion"),
        ("networking/v1", "Ingress", ROUTES, "/apiVersion"),
        ("networking.k8s.io", "Ingress", ROUTES, "/apiVersion"),
        ("networking.k8s.io/v2", "Ingress", ROUTES, "/apiVersion"),
        ("apps/v9", "Widget", "", "/apiVersion"),
        ("admissionregistration.k8s.io/v1alpha1", "MutatingAdmissionPolicy", "", "/apiVersion"),
    ] {
        assert_eq!(summary(&manifest(api_version, kind, body)), [format!("kubernetes/wrong-kind {pointer}")], "{kind}");
    }
}

#[test]
fn a_kind_that_an_old_version_never_had_is_not_called_removed() {
    for (api_version, kind, body) in [("apps/v1beta2", "Service", PORTS), ("apps/v1beta1", "Widget", "")] {
        assert_eq!(summary(&manifest(api_version, kind, body)), ["kubernetes/wrong-kind /apiVersion"]);
    }
}

#[test]
fn a_custom_resource_may_share_a_built_in_kinds_name() {
    for (api_version, kind) in [
        ("serving.knative.dev/v1", "Service"),
        ("projectcalico.org/v3", "NetworkPolicy"),
        ("networking.gke.io/v1", "NetworkPolicy"),
        ("gateway.networking.k8s.io/v1", "Gateway"),
        ("snapshot.storage.k8s.io/v1", "VolumeSnapshot"),
    ] {
        let text = manifest(api_version, kind, "spec: { anything: 1 }");
        assert_eq!((summary(&text), models(&text)), (vec![], vec![]), "{text}");
    }
    let misspelt = manifest("networking.k8.io/v1", "Ingress", ROUTES);
    assert_eq!(summary(&misspelt), ["kubernetes/misspelt-group /apiVersion"]);
}

#[test]
fn a_list_may_hold_any_mix() {
    let text = "apiVersion: v1
kind: List
items:
  - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { ports: [{ port: 0 }] } }
  - { apiVersion: example.com/v1, kind: Widget, metadata: { name: web } }
  - { apiVersion: v1, kind: Node, metadata: { name: worker } }
  - { apiVersion: rbac.authorization.k8s.io/v1beta1, kind: Role, metadata: { name: web } }
  - { apiVersion: v1, kind: Gadget, metadata: { name: web } }
  - { apiVersion: v1, kind: List, items: [{ apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: { name: a } }] }
";
    assert_eq!(models(text), ["Service", "Node", "Role", "Lease"]);
    let mut found = summary(text);
    found.sort();
    // A pointer leads into the object that was judged, or else into the document.
    let expected = [
        "kubernetes/removed-api /apiVersion",
        "kubernetes/wrong-kind /items/4/kind",
        "value/out-of-range /spec/ports/0/port",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_typed_lists_items_are_of_its_kind_and_version() {
    let list = |api_version: &str, kind: &str, fields: &str| {
        format!("apiVersion: {api_version}\nkind: {kind}List\nitems:\n  - {{ metadata: {{ name: web }}, {fields} }}\n")
    };
    let target = "scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }";
    let scaler = format!("spec: {{ {target}, maxReplicas: 2, targetCPUUtilizationPercentage: 50 }}");
    for text in [
        list("v1", "Service", PORTS),
        list("v1", "Event", "message: started, involvedObject: {}"),
        list("events.k8s.io/v1", "Event", "note: started"),
        list("autoscaling/v1", "HorizontalPodAutoscaler", &scaler),
    ] {
        assert_eq!((summary(&text), models(&text).len()), (vec![], 1), "{text}");
    }
    assert_eq!(summary(&list("serving.knative.dev/v1", "Service", "spec: { template: {} }")), [""; 0]);
}

#[test]
fn the_files_of_other_tools_draw_no_problem() {
    for text in [
        "apiVersion: v1\nkind: Config\nclusters: [{ name: a, cluster: { server: 'https://a.example.com' } }]\nusers: []",
        "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [web.yaml]",
        "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\npatches: [{ target: { kind: Service, name: web } }]",
        "apiVersion: builtin\nkind: PatchTransformer\nmetadata: { name: web }",
        "apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\nnetworking: { podSubnet: 10.0.0.0/16 }",
        "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: 50",
        "apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration\nmode: ipvs",
        "apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{ level: Metadata }]",
        "apiVersion: audit.k8s.io/v1\nkind: Event\nlevel: Metadata",
        "apiVersion: apiserver.config.k8s.io/v1\nkind: EncryptionConfiguration\nresources: []",
        "apiVersion: v1\nkind: EncryptionConfig\nresources: []",
        "apiVersion: v1\nkind: Policy\npredicates: []",
        "apiVersion: skaffold/v4beta6\nkind: Config\nmetadata: { name: web }",
        "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nnodes: [{ role: worker }]",
    ] {
        assert_eq!((summary(text), models(text)), (vec![], vec![]), "{text}");
    }
}

/// Such a file is in no format that is known, like any other YAML.
#[test]
fn a_kind_or_a_version_alone_does_not_make_another_tools_file_a_manifest() {
    for text in [
        "apiVersion: v2\nname: web\nversion: 1.0.0",
        "kind: Config\ncontexts: []",
        "resources: [web.yaml]\nvars: [{ name: A, objref: { apiVersion: v1, kind: Service, name: web } }]",
        "kind: Kustomization\nresources: [web.yaml]",
        "kind: pipeline\nname: build\n---\nkind: secret\nname: token",
    ] {
        assert_eq!(models(text), [""; 0], "{text}");
        assert!(problems(text).iter().all(|problem| problem.code.starts_with("extract/")), "{text}");
    }
}

#[test]
fn the_index_of_each_type_misses_no_field() {
    use plumbline::providers::REGISTRY;
    use plumbline::shape::Field;
    let names = |fields: &mut dyn Iterator<Item = &Field>| fields.map(|field| field.name.clone()).collect::<Vec<_>>();
    for shape in REGISTRY.kinds.iter().chain(REGISTRY.models).flat_map(|model| model.shapes()) {
        let all = || shape.fields.iter();
        assert_eq!(names(&mut all().filter_map(|field| shape.field(&field.name))), names(&mut all()));
        assert_eq!(names(&mut shape.required_fields()), names(&mut all().filter(|field| field.required)));
        assert_eq!(names(&mut shape.fields_with_defaults()), names(&mut all().filter(|field| field.has_default())));
    }
}
