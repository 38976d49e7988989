provider "google" {
  project = "acme"
}

resource "google_compute_instance" "batch" {
  name = "batch"

  scheduling {
    automatic_restart = false
  }
}
