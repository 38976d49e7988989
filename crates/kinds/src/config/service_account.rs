//! ServiceAccount. Source: the strategy for service accounts in Kubernetes.

use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;

impl Kind for ServiceAccount {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn prepare(account: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        for secret in account.secrets().items() {
            let fields = (0..secret.visible()).map(|index| secret.member(index));
            for field in fields.filter(|field| field.label() != "name") {
                drop_field(field, "It keeps only the name, and looks in the account's namespace.", changes, findings);
            }
        }
    }

    fn validate(account: At<Self>, findings: &mut Findings) {
        let help = "Keep Secrets from a Pod by putting them in another namespace.";
        old_annotation(account.metadata(), "kubernetes.io/enforce-mountable-secrets", help, findings);
    }
}
